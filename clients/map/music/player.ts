// Plays one piece at a time and fades between them. The page only hands over a bar of notes now and then.
import { schedule } from "../../shared/art/sound";
import type { Music, Piece } from "../../shared/wire";
import { type Bar, barSeconds, compose, type Instrument } from "./compose";
import { type Mood, SCORES } from "./scores";

const VOLUMES: Record<Music["volume"], number> = { off: 0, low: 0.22, medium: 0.5, high: 1 };
const UNDER_SPEECH = 0.25;
/** Brings a record, which is mastered as loud as can be, down to the synthesiser. */
const TRACK_LEVEL = 0.22;
const FADE_SECONDS = 2.5;

/** Each instrument's filter, its place from left to right, and whether it echoes. */
const DESKS: Record<Instrument, [BiquadFilterOptions, number, boolean]> = {
  pad: [{ frequency: 1400 }, -0.2, false],
  bass: [{ frequency: 520 }, 0, false],
  arpeggio: [{ frequency: 2600 }, 0.4, true],
  flute: [{ frequency: 3000 }, -0.1, true],
  bells: [{ frequency: 6000 }, -0.1, true],
  brass: [{ frequency: 2400 }, 0.1, true],
  drums: [{ frequency: 6000 }, 0, false],
  hat: [{ frequency: 6000, type: "highpass" }, -0.4, false],
};

function desksFor(mood: Mood, into: AudioNode) {
  const { context } = into;
  const level = new GainNode(context, { gain: SCORES[mood].level });
  const echo = new GainNode(context, { gain: 0.28 });
  const dottedQuaver = new DelayNode(context, { delayTime: (barSeconds(SCORES[mood]) * 3) / 16 });
  echo.connect(dottedQuaver).connect(echo);
  dottedQuaver.connect(level).connect(into);
  const desks = Object.entries(DESKS).map(([instrument, [options, pan, echoes]]) => {
    const filter = new BiquadFilterNode(context, options);
    filter.connect(new StereoPannerNode(context, { pan })).connect(level);
    if (echoes) filter.connect(echo);
    return [instrument, filter];
  });
  return { desks: Object.fromEntries(desks) as Record<Instrument, AudioNode>, stop: () => echo.disconnect() };
}

interface Playing {
  name: string;
  fader: GainNode;
  endsAt: number;
  fill?(until: number): void;
  stop?(): void;
}

export class Player {
  private readonly volume: GainNode;
  private level = 0;
  private playing: Playing[] = [];
  /** Each mood and track goes on from where it was left, so that no two turns open alike. */
  readonly phrases: Partial<Record<Mood, number>> = {};
  private readonly tracks = new Map<string, { file: Promise<string>; at: number }>();

  constructor(
    output: AudioNode,
    private readonly fetchTrack: (name: string) => Promise<Blob>,
  ) {
    this.volume = new GainNode(output.context, { gain: 0 });
    this.volume.connect(output);
  }

  /** It drops at once for a voice, and comes back slowly. */
  setLevel(volume: Music["volume"], quiet: boolean): void {
    const { gain, context } = this.volume;
    const level = VOLUMES[volume] * (quiet ? UNDER_SPEECH : 1);
    gain.setTargetAtTime(level, context.currentTime, level < this.level ? 0.12 : 0.8);
    this.level = level;
  }

  play({ mood, track }: Piece): void {
    const { context } = this.volume;
    const [now, name] = [context.currentTime, track || mood];
    const present = this.playing.find(({ endsAt }) => endsAt === Infinity);
    if (present?.name === name) return;
    if (present) {
      present.fader.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
      present.endsAt = now + FADE_SECONDS;
    }
    if (mood === "silence") return;
    const next: Playing = { name, fader: new GainNode(context, { gain: 0 }), endsAt: Infinity };
    next.fader.gain.setTargetAtTime(1, now, FADE_SECONDS / 8);
    next.fader.connect(this.volume);
    this.playing.push(next);
    if (track) this.playTrack(track, next).catch(() => this.synthesise(mood, next));
    else this.synthesise(mood, next);
  }

  /** Hands over every bar that begins within `seconds`, and lets go of what has faded out. */
  fill(seconds: number): void {
    const now = this.volume.context.currentTime;
    for (const piece of this.playing) {
      if (piece.endsAt > now) piece.fill?.(Math.min(now + seconds, piece.endsAt));
      else {
        piece.stop?.();
        piece.fader.disconnect();
      }
    }
    this.playing = this.playing.filter(({ endsAt }) => endsAt > now);
  }

  private synthesise(mood: Mood, piece: Playing): void {
    if (piece.endsAt < Infinity) return;
    const { desks, stop } = desksFor(mood, piece.fader);
    let bars: Bar[] = [];
    let at = 0;
    piece.stop = stop;
    piece.fill = (until) => {
      // After a stall it goes on from now, where catching up would play the missed bars all at once.
      for (at = Math.max(at, piece.fader.context.currentTime + 0.05); at < until; at += barSeconds(SCORES[mood])) {
        if (!bars.length) {
          const phrase = this.phrases[mood] ?? 0;
          bars = compose(SCORES[mood], phrase);
          this.phrases[mood] = phrase + 1;
        }
        for (const [instrument, notes] of bars.shift() ?? []) schedule(notes, desks[instrument], at);
      }
    };
  }

  /** Streamed, since a long track would take hundreds of megabytes if it were decoded whole. */
  private async playTrack(name: string, piece: Playing): Promise<void> {
    const track = this.tracks.get(name) ?? { file: this.fetchTrack(name).then(URL.createObjectURL), at: 0 };
    this.tracks.set(name, track);
    track.file.catch(() => this.tracks.delete(name));
    const audio = Object.assign(new Audio(await track.file), { loop: true, currentTime: track.at });
    if (piece.endsAt < Infinity) return;
    const context = piece.fader.context as AudioContext;
    const source = context.createMediaElementSource(audio);
    source.connect(new GainNode(context, { gain: TRACK_LEVEL })).connect(piece.fader);
    piece.stop = () => {
      track.at = audio.currentTime;
      audio.pause();
      source.disconnect();
    };
    await audio.play();
  }
}
