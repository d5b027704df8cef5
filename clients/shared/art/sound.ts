export interface Note {
  /** Hertz; for noise, where its filter closes. */
  pitch: number;
  /** The pitch to slide to. */
  to?: number;
  /** Seconds from the start of the sound. */
  at?: number;
  length: number;
  /** Seconds that it takes to swell. */
  attack?: number;
  wave?: OscillatorType | "noise";
  volume?: number;
}

let output: AudioNode | undefined;
let hiss: AudioBuffer | undefined;
let muted = false;

/** Where effects and music meet. It holds their sum down, so a loud effect also pushes the music back. */
export function mixer(context: BaseAudioContext): AudioNode {
  const compressor = context.createDynamicsCompressor();
  // A compressor lets the start of a bang through, so that needs headroom.
  compressor.connect(new GainNode(context, { gain: 0.75 })).connect(context.destination);
  hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  return compressor;
}

/** Makes this page able to play sound, and reports whenever the browser starts or stops letting it. */
export function enableSound(onAudible: (audible: boolean) => void = () => {}): void {
  const context = new AudioContext();
  output = mixer(context);
  context.onstatechange = () => onAudible(context.state === "running");
  onAudible(context.state === "running");
  // Browsers want a tap first, and iOS another after each lock.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => context.resume());
}

export const soundOutput = () => output;

export function setMuted(silent: boolean): void {
  muted = silent;
}

function voice(context: BaseAudioContext, wave: OscillatorType | "noise") {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, tuned: source };
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const tuned = context.createBiquadFilter();
  source.connect(tuned);
  return { source, tuned };
}

/** Plays after `delay` seconds. While sound is blocked or muted the notes are dropped, never saved up. */
export function play(notes: readonly Note[], delay = 0): void {
  if (!muted && output?.context.state === "running") schedule(notes, output, output.context.currentTime + delay);
}

/** `from` is a time on the audio clock. */
export function schedule(notes: readonly Note[], into: AudioNode, from: number): void {
  const { context } = into;
  for (const { pitch, to = pitch, at = 0, length, attack = 0.008, wave = "sine", volume = 0.3 } of notes) {
    const start = from + at;
    const end = start + length;
    const { source, tuned } = voice(context, wave);
    tuned.frequency.value = pitch;
    if (to !== pitch) tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + attack)
      .exponentialRampToValueAtTime(volume / 3, start + length * 0.6)
      .exponentialRampToValueAtTime(0.001, end);
    tuned.connect(envelope).connect(into);
    source.start(start);
    source.stop(end);
  }
}

/** One note every `beat` seconds, in semitones above middle C. The last is held. */
export function tune(semitones: readonly number[], beat: number, wave: OscillatorType = "triangle"): Note[] {
  return semitones.map((semitone, index) => ({
    pitch: 261.63 * 2 ** (semitone / 12),
    at: index * beat,
    length: beat * (index === semitones.length - 1 ? 6 : 1.5),
    wave,
    volume: wave === "triangle" || wave === "sine" ? 0.35 : 0.12,
  }));
}

const strike = (at: number): Note[] =>
  [1, 2, 2.76, 4.07, 5.4].map((partial) => ({
    pitch: 523 * partial,
    at,
    length: 2.6 / partial ** 0.6,
    volume: 0.4 / partial,
  }));

export const bell = () => [0, 0.45, 0.9].flatMap(strike);
export const countdown = (): Note[] => [{ pitch: 880, length: 0.14, wave: "square", volume: 0.12 }];
export const chime = () => tune([12, 19], 0.1, "sine");
export const dice = (): Note[] =>
  [0, 0.09, 0.2, 0.33, 0.49, 0.68, 0.88, 1.05].map((at) => ({
    pitch: 4200 - at * 2000,
    at,
    length: 0.06,
    wave: "noise",
    volume: 0.7,
  }));
export const drumRoll = (seconds: number): Note[] =>
  Array.from({ length: seconds * 16 }, (_, tap) => ({
    pitch: 1400,
    at: tap / 16,
    length: 0.06,
    wave: "noise",
    volume: 0.1 + tap / (seconds * 50),
  }));
export const launch = (): Note[] => [
  { pitch: 200, to: 2400, length: 1.3, wave: "noise", volume: 0.5 },
  { pitch: 70, to: 280, length: 1.3, wave: "sawtooth", volume: 0.12 },
];
export const explosion = (at = 0): Note[] => [
  { pitch: 1800, to: 60, at, length: 1.6, wave: "noise", volume: 0.9 },
  { pitch: 110, to: 30, at, length: 1.1, volume: 0.8 },
];
export const battle = (): Note[] => [
  ...[0, 0.12, 0.27, 0.36].map(
    (at): Note => ({ pitch: 1800 - at * 900, to: 160, at, length: 0.2, wave: "sawtooth", volume: 0.14 }),
  ),
  ...explosion(0.45),
];
export const alarm = (): Note[] =>
  [0, 0.75, 1.5].map((at) => ({ pitch: 380, to: 820, at, length: 0.7, wave: "sawtooth", volume: 0.2 }));
export const fanfare = () => [
  ...tune([7, 7, 7, 12, 7, 12, 16, 19], 0.16, "sawtooth"),
  ...tune([0, 0, 0, 4, 4, 7, 7, 12], 0.16),
];

/** What a step's `sound` may name. */
export const SOUNDS: Record<string, () => Note[]> = {
  alarm,
  battle,
  bell,
  chime,
  countdown,
  dice,
  explosion,
  fanfare,
  launch,
};
