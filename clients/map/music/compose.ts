// Turns a score into notes, eight bars at a time. The same phrase number always gives the same notes.
import type { Note } from "../../shared/art/sound";
import { type Lead, MINOR, type Score } from "./scores";

export type Instrument = Lead | "pad" | "bass" | "arpeggio" | "drums" | "hat";
export type Bar = [Instrument, Note[]][];

/** Under a minor key's fifth chord, so that it leads home. */
const MELODIC_MINOR = [0, 2, 3, 5, 7, 9, 11];
/** The lowest root or note of each part, and the middle of a tune, in semitones above middle C. */
const [BASS, PAD, ARPEGGIO, TUNE] = [-22, -7, -5, 11];
const CADENCES = ["2-1-0---", "4-----..", "4-3-2---"];

const hertz = (semitone: number) => 261.63 * 2 ** (semitone / 12);
const nth = <T>(list: ArrayLike<T>, index: number) => list[index % list.length] as T;
/** The same note, in the octave that starts at `lowest`. */
const within = (semitone: number, lowest: number) => semitone - 12 * Math.floor((semitone - lowest) / 12);

export const barSeconds = (score: Score) => 240 / score.beatsAMinute;

const VOICES: Record<Exclude<Instrument, "drums" | "hat">, (pitch: number, length: number) => Note[]> = {
  // Two saws a little apart shimmer like strings.
  pad: (pitch, length) =>
    [0.997, 1.003].map((off) => ({
      pitch: pitch * off,
      length: length * 1.55,
      attack: length * 0.3,
      wave: "sawtooth",
      volume: 0.036,
    })),
  bass: (pitch, length) => [{ pitch, length: length * 1.2 + 0.08, wave: "sawtooth", volume: 0.11 }],
  arpeggio: (pitch) => [{ pitch, length: 0.4, wave: "triangle", volume: 0.12 }],
  flute: (pitch, length) => [{ pitch, length: length * 1.3 + 0.1, attack: 0.04, wave: "triangle", volume: 0.18 }],
  bells: (pitch, length) => [
    { pitch, length: length + 0.5, volume: 0.14 },
    { pitch: pitch * 4, length: 0.25, volume: 0.03 },
  ],
  brass: (pitch, length) =>
    [1, 0.501].map((off) => ({
      pitch: pitch * off,
      length: length * 1.3 + 0.08,
      attack: 0.03,
      wave: "sawtooth",
      volume: 0.1,
    })),
};

const DRUMS: Record<string, [Instrument, Note]> = {
  k: ["drums", { pitch: 130, to: 42, length: 0.2, volume: 0.16 }],
  t: ["drums", { pitch: 190, to: 95, length: 0.24, volume: 0.11 }],
  s: ["drums", { pitch: 4500, to: 1500, length: 0.13, wave: "noise", volume: 0.15 }],
  h: ["hat", { pitch: 10000, length: 0.05, wave: "noise", volume: 0.07 }],
};

/** A pattern's notes, with their times in bars. */
const notesOf = (pattern: string) =>
  [...pattern.matchAll(/(\w)-*/g)].map(({ 0: held, 1: sign = "", index = 0 }) => ({
    sign,
    from: index / pattern.length,
    lasts: held.length / pattern.length,
  }));

export function compose(score: Score, phrase: number): Bar[] {
  const seconds = barSeconds(score);
  const players = nth(score.form, phrase);
  const verse = Math.floor(phrase / score.form.length);
  const key = nth(score.keys, verse);
  let seed = phrase + 1;
  const any = <T>(list: readonly T[]): T => {
    seed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return nth(list, seed >>> 16);
  };
  const isTheme = players.includes("t");
  const chords = nth(score.progressions, isTheme ? 0 : phrase + verse);
  const [a, b, c] = [0, 1, 2].map((own) => (isTheme ? nth(score.motifs, own) : any(score.motifs)));
  // A question, and an answer that starts alike and comes to rest.
  const tune = [a, b, c, any(CADENCES), a, b, any(score.motifs), "0-----.."];
  const [bass, arpeggio, drums, fill] = [score.basses, score.arpeggios, score.drums, score.drums].map(any);
  let lastSung = TUNE;

  return [...chords].map((chord, index) => {
    const bar: Bar = [];
    const scale = score.scale === MINOR && chord === "5" ? MELODIC_MINOR : score.scale;
    const above = (steps: number | string) => {
      const degree = Number(chord) - 1 + Number(steps);
      return key + nth(scale, degree) + 12 * Math.floor(degree / 7);
    };
    const add = (instrument: keyof typeof VOICES, pattern: string | undefined, shift: number) => {
      for (const { sign, from, lasts } of notesOf(pattern ?? "")) {
        const accent = Number.isInteger(from * 2) ? 1 : 0.8;
        const notes = VOICES[instrument](hertz(above(sign) + shift), lasts * seconds);
        bar.push([
          instrument,
          notes.map((note) => ({ ...note, at: from * seconds, volume: accent * (note.volume ?? 0) })),
        ]);
      }
    };
    const upFrom = (lowest: number, steps: number | string = 0) => within(above(steps), lowest) - above(steps);

    // Kept within one octave, each voice of the pad moves to the nearest note of the next chord.
    if (players.includes("p")) for (const steps of "024") add("pad", steps, upFrom(PAD, steps));
    if (players.includes("b")) add("bass", bass, upFrom(BASS));
    if (players.includes("a")) add("arpeggio", arpeggio, upFrom(ARPEGGIO));
    if (isTheme || players.includes("v")) {
      const sung = notesOf(tune[index] ?? "").map(({ sign }) => above(sign));
      const [first, middle] = [nth(sung, 0), (Math.min(...sung) + Math.max(...sung)) / 2];
      // The octave that best follows on from the last bar without straying from the middle.
      const shift = 12 * Math.round((lastSung - first + 2 * (TUNE - middle)) / 36);
      add(nth(score.leads, phrase + verse), tune[index], shift);
      lastSung = nth(sung, sung.length - 1) + shift;
    }
    for (const { sign, from } of notesOf((players.includes("d") && (index % 4 === 3 ? fill : drums)) || "")) {
      const [instrument, note] = DRUMS[sign] as [Instrument, Note];
      bar.push([instrument, [{ ...note, at: from * seconds }]]);
    }
    return bar;
  });
}
