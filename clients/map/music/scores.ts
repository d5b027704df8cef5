// The music for each mood, as material for compose.ts. All of it is in or near C, like the sound effects.
import type { Piece } from "../../shared/wire";

export type Mood = Exclude<Piece["mood"], "silence">;
export type Lead = "flute" | "bells" | "brass";

/**
 * A pattern is one bar in equal slots. A digit starts a note that many steps up the scale from the chord's root, so
 * 0, 2, 4, 7 and 9 are in the chord. A dash holds it and a dot is a rest.
 */
export interface Score {
  beatsAMinute: number;
  /** Evens out the moods' loudness. */
  level: number;
  scale: readonly number[];
  /** In semitones above middle C. It moves to the next after each time through `form`. */
  keys: readonly number[];
  /** Eight bars each, as degrees of the scale: 1 is the home chord. */
  progressions: readonly string[];
  /** Who plays in each eight bars: pad, bass, arpeggio, drums, and the theme or a variation. */
  form: readonly string[];
  /** The theme is made of the first three. */
  motifs: readonly string[];
  leads: readonly Lead[];
  basses: readonly string[];
  arpeggios: readonly string[];
  /** Kick, snare, hat and tom. */
  drums: readonly string[];
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
export const MINOR = [0, 2, 3, 5, 7, 8, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];

/** Every mood's theme opens with the same climb: root, fifth, octave. */
export const SCORES: Record<Mood, Score> = {
  story: {
    beatsAMinute: 72,
    level: 1.35,
    scale: MAJOR,
    keys: [0, 5, 0, -5],
    progressions: ["14146455", "16421645", "43614255", "63416245"],
    form: ["pba", "pbt", "pbav", "pa", "pbv"],
    motifs: ["0-4-7---", "4--32---", "2-344---", "7--64---", "..2-4-2-", "4---2-1-"],
    leads: ["bells", "flute"],
    basses: ["0-------", "0-----4-"],
    arpeggios: ["0479.7..", "04.7.9.7", "0.4.9.7."],
    drums: [""],
  },
  building: {
    beatsAMinute: 104,
    level: 1.25,
    scale: MAJOR,
    keys: [0, 5, 0, -5, 2],
    progressions: ["15641455", "16251645", "41564255", "13461425", "64156245", "45364125"],
    form: ["pbad", "pbdt", "pbadv", "pba", "pbv", "badv", "pa"],
    motifs: [
      "0-4-7-64",
      "4-32--..",
      "2342-0-.",
      "4.4.2-4-",
      "7-4-234-",
      "..0124--",
      "2--4--2-",
      "4-542-0-",
      "0-2-4--.",
    ],
    leads: ["flute", "bells", "flute"],
    basses: ["0..0..4.", "0-.04-.4", "0..4..7.", "0-..0.4."],
    arpeggios: ["04740474", "0.47.424", ".2.4.7.4", "024.742.", "7.4.2.42"],
    drums: ["k.h.s.h.k.h.s.hh", "k.h...h.k.k.s.h.", "k..h..h.k.h.s..."],
  },
  hurry: {
    beatsAMinute: 144,
    level: 0.95,
    scale: MAJOR,
    keys: [0, 2],
    progressions: ["64156455", "45364455", "23452345"],
    form: ["badt", "pbadv", "pbad", "pbadv"],
    motifs: ["0.4.7.7.", "4.432.2.", "2.344.4.", "7.764.4.", "0123444."],
    leads: ["bells", "brass"],
    basses: ["07070707", "00700747"],
    arpeggios: ["7.4.7.4.7.4.7.4.", "0247024702470247"],
    drums: ["k.h.s.h.k.h.s.h.", "k.hhs.hhk.hhs.ss"],
  },
  suspense: {
    beatsAMinute: 88,
    level: 1.35,
    scale: MINOR,
    keys: [-3, 2, -3, 4],
    progressions: ["11661145", "14146655", "17671745", "16341655"],
    form: ["pbad", "pbdt", "pba", "pbadv", "bad"],
    motifs: ["0-4-7---", "4---....", "2-1-2---", "....432-", "4--54---", "2-..0-.."],
    leads: ["bells", "flute"],
    basses: ["00..00..", "0..0..0.", "0.0.0.0."],
    arpeggios: ["4.2.4.2.", "0..4..7.", ".4.7.4.2"],
    drums: ["k..k....h...h...", "k...h...k...h..h"],
  },
  battle: {
    beatsAMinute: 132,
    level: 0.95,
    scale: MINOR,
    keys: [-3, 2, -3, 0],
    progressions: ["11671165", "16371645", "14176755", "67116745", "41634155"],
    form: ["pbadt", "pbad", "pbadv", "bad", "pbdv", "pbadv", "pbd"],
    motifs: ["0--4--7-", "4--32-0-", "2-234---", "7--64-4-", "0.004---", "4-4-7---", "2--12-4-"],
    leads: ["brass"],
    basses: ["0.000.000.000.00", "0..0..0.0..0..4.", "00700070"],
    arpeggios: ["0.020.040.020.47", "04740474", "7.747.747.747424"],
    drums: ["k..k..t.s.h.t.t.", "k.h.s..kk.h.s.tt", "k.tkt.k.s..tk.ss"],
  },
  menace: {
    beatsAMinute: 66,
    level: 1.1,
    scale: PHRYGIAN,
    keys: [0, -3],
    progressions: ["11211672", "14126472", "16417622"],
    form: ["pbdt", "pbad", "pbadv", "pba", "pbdv"],
    motifs: ["0-4-7---", "2--10---", "0--10---", "4--54---", "....210-"],
    leads: ["brass", "bells"],
    basses: ["0--00---", "0-0-0--0"],
    arpeggios: ["7...4...", "..7...47"],
    drums: ["k.....t.k.......", "k..k....t.....tt"],
  },
  triumph: {
    beatsAMinute: 116,
    level: 1.05,
    scale: MAJOR,
    keys: [0, 2],
    progressions: ["14151451", "41564251", "16451251"],
    form: ["pbadt", "pbadv", "pbav", "pbadv"],
    motifs: ["0--4-47-----", "4--4324--7--", "2-34--7-----", "7--7674-----", "0002--4--7--"],
    leads: ["brass", "brass", "bells"],
    basses: ["0-4-0-4-", "0-0-4-7-"],
    arpeggios: ["024742024742", "047974047974"],
    drums: ["k..s.sk..sss", "k.hs.hk.hs.s"],
  },
  sorrow: {
    beatsAMinute: 60,
    level: 1,
    scale: MINOR,
    keys: [-3],
    progressions: ["16374155", "14736451", "63416451"],
    form: ["pbt", "pbav", "pba"],
    motifs: ["0-4-7---", "4--32---", "2--10---", "7--64---", "4---2---"],
    leads: ["flute", "bells"],
    basses: ["0-------"],
    arpeggios: ["0.4.7.4.", "0.4.9..."],
    drums: [""],
  },
};
