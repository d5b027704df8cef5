export type Rgb = [number, number, number];

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
// The surfaces of each theme on which coloured text is hardest to read.
const PALEST_DARK_SURFACE: Rgb = [51, 48, 74];
const DEEPEST_LIGHT_SURFACE: Rgb = [219, 229, 255];
const LEGIBLE_CONTRAST = 4.6;

export function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function legibleOn(surface: Rgb, colour: Rgb, towards: Rgb): string {
  let shade = colour;
  while (contrast(shade, surface) < LEGIBLE_CONTRAST) shade = mix(shade, towards, 0.06);
  return `rgb(${shade.map(Math.round).join()})`;
}

const styles = new Map<string, Record<string, string>>();

/** For `style`: `--team` is the colour, `--team-ink` is legible on it, `--team-text` is legible on the page. */
export function teamStyle({ colour }: { colour: string }): Record<string, string> {
  let style = styles.get(colour);
  if (!style) {
    const rgb = rgbOf(colour);
    style = {
      "--team": colour,
      "--team-ink": contrast(rgb, BLACK) > contrast(rgb, WHITE) ? "#000" : "#fff",
      "--team-on-dark": legibleOn(PALEST_DARK_SURFACE, rgb, WHITE),
      "--team-on-light": legibleOn(DEEPEST_LIGHT_SURFACE, rgb, BLACK),
    };
    styles.set(colour, style);
  }
  return style;
}
