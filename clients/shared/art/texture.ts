import { mix, type Rgb, rgbOf } from "./colour";

/** A stream of numbers from 0 to 1 that is the same for the same text on every screen. */
export function seeded(text: string): () => number {
  let state = 2166136261;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 16777619);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

type Noise = (x: number, y: number) => number;

export function fractalNoise(random: () => number): Noise {
  const grid = Float32Array.from({ length: 1024 }, random);
  const corner = (x: number, y: number) => grid[(x & 31) + ((y & 31) << 5)] as number;
  const ease = (share: number) => share * share * (3 - 2 * share);
  const smooth: Noise = (x, y) => {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const across = ease(x - left);
    const upper = corner(left, top) * (1 - across) + corner(left + 1, top) * across;
    const lower = corner(left, top + 1) * (1 - across) + corner(left + 1, top + 1) * across;
    return upper + (lower - upper) * ease(y - top);
  };
  return (x, y) => smooth(x, y) * 0.56 + smooth(x * 2.1 + 7, y * 2.1) * 0.29 + smooth(x * 4.7, y * 4.7 + 3) * 0.15;
}

export const ramp = (value: number, from: number, to: number) => Math.min(1, Math.max(0, (value - from) / (to - from)));

export function roughened(broad: Noise): Noise {
  return (x, y) => broad(x, y) + (broad(x * 9 + 5, y * 9) - 0.5) * 0.15;
}

export type Surface = (longitude: number, latitude: number) => Rgb;

/** `fine` adds the detail that shows only close up. */
function surfaceOf(random: () => number, home: Rgb, fine: boolean): Surface {
  const broad = fractalNoise(random);
  const noise = fine ? roughened(broad) : broad;
  const anyColour = (): Rgb => [random() * 255, random() * 255, random() * 255];
  const base = mix(home, anyColour(), 0.28);
  const deep = mix(base, [8, 8, 48], 0.5);
  const pale = mix(base, [255, 250, 235], 0.7);
  const land = mix(anyColour(), pale, 0.45);
  const banded: Surface = (x, y) => {
    const band = noise(x * 0.4, y * 6 + noise(x * 3, y * 3) * 1.4);
    return mix(mix(deep, base, ramp(band, 0.25, 0.5)), pale, ramp(band, 0.52, 0.72));
  };
  const oceanic: Surface = (x, y) => {
    const height = noise(x * 2.4, y * 2.4);
    const hills = mix(mix(land, deep, 0.45), land, ramp(height, 0.53, 0.66));
    const ground = mix(mix(deep, base, ramp(height, 0.2, 0.6)), hills, ramp(height, 0.53, 0.54));
    return mix(ground, [255, 255, 255], ramp(noise(x * 2 + 11, y * 5), 0.58, 0.8));
  };
  const veined: Surface = (x, y) => {
    const height = noise(x * 2.6, y * 2.6);
    return mix(mix(deep, base, ramp(height, 0.3, 0.8)), pale, ramp(Math.abs(height - 0.5), 0.035, 0));
  };
  const frozen: Surface = (x, y) => {
    const height = noise(x * 3.4, y * 3.4);
    return mix(mix(deep, base, ramp(height, 0.3, 0.5)), pale, ramp(Math.abs(y) + height, 1.1, 1.2));
  };
  return [banded, oceanic, veined, frozen][Math.floor(random() * 4)] ?? banded;
}

/** All that painting a planet needs. */
export interface World {
  surface: Surface;
  air: Rgb;
  tilt: number;
}

export function worldOf(name: string, colour: string, size: number): World {
  const [random, home] = [seeded(name), rgbOf(colour)];
  return { surface: surfaceOf(random, home, size > 200), air: mix(home, [255, 255, 255], 0.45), tilt: random() - 0.5 };
}

const TOWN_LIGHT: Rgb = [255, 196, 96];
const towns = fractalNoise(seeded("towns"));

/** Some rows of a planet `size` across. The sun is above, and to the right (1) or left (-1). */
function rowsOf({ surface, air, tilt }: World, size: number, sun: 1 | -1, top: number, rows: number): ImageData {
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  // A small planet's night is paler, or it would look like a crescent.
  const night = size > 200 ? 0.09 : 0.2;
  const image = new ImageData(size, rows);
  const pixels = image.data;
  for (let pixel = 0; pixel < size * rows; pixel++) {
    const x = ((pixel % size) * 2 + 1) / size - 1;
    const y = ((top + Math.floor(pixel / size)) * 2 + 1) / size - 1;
    const out = x * x + y * y;
    if (out >= 1) continue;
    const z = Math.sqrt(1 - out);
    const [longitude, latitude] = [Math.atan2(x * cos + y * sin, z), Math.asin(y * cos - x * sin)];
    const ground = surface(longitude, latitude);
    const sunward = x * sun * 0.66 - y * 0.58;
    const day = ramp(z * 0.48 + sunward, -0.1, 0.85);
    const haze = (1 - z) * (1 - z) * (1 - z * 0.5) * (0.25 + 0.75 * ramp(sunward, -0.6, 0.6));
    const settled = size > 400 && day < 0.12 ? ramp(towns(longitude * 7, latitude * 7), 0.56, 0.7) : 0;
    const lamps = settled && settled * (1 - day / 0.12) * ramp(towns(longitude * 110, latitude * 110), 0.62, 0.8);
    for (let channel = 0 as 0 | 1 | 2; channel < 3; channel++) {
      const lit = ground[channel] * (night + day * 1.04) + TOWN_LIGHT[channel] * lamps;
      pixels[pixel * 4 + channel] = lit + (air[channel] - lit) * haze;
    }
    pixels[pixel * 4 + 3] = (1 - out) * size * 64;
  }
  return image;
}

export const sheet = (width: number, height = width) =>
  Object.assign(document.createElement("canvas"), { width, height });

function painted(world: World, size: number, sun: 1 | -1): HTMLCanvasElement {
  const canvas = sheet(size);
  canvas.getContext("2d")?.putImageData(rowsOf(world, size, sun, 0, size), 0, 0);
  return canvas;
}

export const paintAtOnce = (world: World, size: number): string => painted(world, size, -1).toDataURL();

const [CLOSE_UP, DRAFT] = [768, 96];
const ROWS_AT_ONCE = 12;
/** About a frame, so that each frame carries one strip of a planet. */
const STRIP_MS = 14;

/** Paints a strip at a time, so that nothing else on the screen stalls. Returns what stops it. */
export function paintInStrips(canvas: HTMLCanvasElement, world: World, sun: 1 | -1, done?: () => void): () => void {
  const [context, size] = [canvas.getContext("2d"), canvas.width];
  const paintFrom = (top: number) => {
    context?.putImageData(rowsOf(world, size, sun, top, ROWS_AT_ONCE), 0, top);
    if (top + ROWS_AT_ONCE < size) timer = setTimeout(() => paintFrom(top + ROWS_AT_ONCE), STRIP_MS);
    else done?.();
  };
  let timer = setTimeout(() => paintFrom(0));
  return () => clearTimeout(timer);
}

/** A blurred draft shows at once, and sharpens from the top down. */
export function paintCloseUp(canvas: HTMLCanvasElement, name: string, colour: string, sun: 1 | -1): () => void {
  const world = worldOf(name, colour, CLOSE_UP);
  Object.assign(canvas, { width: CLOSE_UP, height: CLOSE_UP });
  canvas.getContext("2d")?.drawImage(painted(world, DRAFT, sun), 0, 0, CLOSE_UP, CLOSE_UP);
  return paintInStrips(canvas, world, sun);
}

/** Clouds of gas in one colour on the left and another on the right. It is small, since clouds stretch well. */
function nebulaOf(left: string, right: string): ImageData {
  const [width, height] = [384, 216];
  const noise = fractalNoise(seeded(left + right));
  const [one, other] = [mix(rgbOf(left), [90, 40, 220], 0.35), mix(rgbOf(right), [20, 80, 220], 0.35)];
  const image = new ImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / height];
    const swirl = noise(x * 7, y * 5) * 1.3;
    const wisps = noise(x * 22 + swirl * 4, y * 14 + swirl * 3) * 0.22;
    const cloud = ramp(noise(x * 4 + swirl, y * 3 + swirl) + wisps, 0.45, 1);
    image.data.set(mix(mix(one, other, ramp(x, 0.3, 0.7)), [255, 235, 255], cloud ** 3 * 0.35), pixel * 4);
    image.data[pixel * 4 + 3] = (0.1 + cloud) * (50 + 480 * (x - 0.5) ** 2);
  }
  return image;
}

const nebulas = new Map<string, ImageData>();

export function paintNebula(canvas: HTMLCanvasElement, left: string, right: string): void {
  const image = nebulas.get(left + right) ?? nebulaOf(left, right);
  nebulas.set(left + right, image);
  Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
}

const textures = new Map<string, string>();

/** The address of a planet's picture, painted the first time it is asked for. */
export function planetTexture(name: string, colour: string, size = innerHeight > 1100 ? 176 : 96): string {
  const key = `${size}${colour}${name}`;
  const texture = textures.get(key) ?? paintAtOnce(worldOf(name, colour, size), size);
  textures.set(key, texture);
  return texture;
}
