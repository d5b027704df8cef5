// Renders the projector's music with no loudspeaker and faster than it plays, for test_music.py.
import { Player } from "../../clients/map/music/player";
import { type Mood, SCORES } from "../../clients/map/music/scores";
import * as sound from "../../clients/shared/art/sound";

const RATE = 24000;

interface Take {
  seconds: number;
  /** Each plays for an equal share of the time. */
  moods: Mood[];
  phrase?: number;
  volume?: "low" | "medium" | "high";
  quiet?: boolean;
  /** The loudest that any scene gets, all at once. */
  effects?: boolean;
}

async function render({ seconds, moods, phrase = 0, volume = "high", quiet = false, effects }: Take) {
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const output = sound.mixer(context);
  const player = new Player(output, Promise.reject);
  for (const mood of moods) player.phrases[mood] = phrase;
  player.setLevel(volume, quiet);
  const follow = (now: number) => {
    player.play({ mood: moods[Math.floor((now * moods.length) / seconds)] });
    player.fill(2);
  };
  follow(0);
  for (let now = 1; now < seconds; now++) {
    context.suspend(now).then(() => {
      follow(now);
      context.resume();
    });
  }
  const din = [...[0, 0.5, 1, 1.5].flatMap(sound.explosion), ...sound.fanfare(), ...sound.bell()];
  if (effects) sound.schedule(din, output, seconds - 3);
  return context.startRendering();
}

/** The peak, and each second's loudness in decibels below full scale. */
async function measure(take: Take) {
  const rendered = await render(take);
  const [power, sides] = [Array(take.seconds).fill(0), [0, 1].map((side) => rendered.getChannelData(side))];
  let peak = 0;
  for (const samples of sides) {
    for (let at = 0; at < samples.length; at++) {
      peak = Math.max(peak, Math.abs(samples[at]));
      power[Math.floor(at / RATE)] += samples[at] ** 2 / (2 * RATE);
    }
  }
  return { peak, decibels: power.map((each) => 10 * Math.log10(each + 1e-12)) };
}

Object.assign(window, { render, measure, SCORES });
