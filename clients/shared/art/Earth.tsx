import { mix } from "./colour";
import { InAir, useCloseUp } from "./stagecraft";
import { fractalNoise, ramp, roughened, type Surface, seeded, sheet, type World } from "./texture";

/** Coasts in degrees east and north: Africa, Eurasia, Britain, Greenland and the Americas. */
const LAND = [
  "M-6 36 10 37 11 33 19 30 21 33 32 31 43 12 51 12 40-3 40-15 33-26 27-34 19-35 12-18 13-9 9-1 9 4 4 6-8 4-17 13-17 21Z",
  "M-9 37-9 43-1 44-4 48 8 54 20 55 22 60 17 61 14 56 5 59 14 68 28 71 110 75 110 20 88 22 78 8 72 21 50 29 59 22 44 13 34 29 36 36 27 37 23 38 13 45 17 39 9 44 3 42-2 37Z",
  "M-5 50 1 51-3 59-6 57-3 54ZM-44 60-22 70-20 81-66 79-54 69Z",
  "M-78 8-72 12-52 5-50 0-35-6-41-22-48-26-58-38-66-47-68-55-75-50-70-18-81-5Z",
  "M-78 8-88 16-87 21-95 18-97 28-84 30-80 25-81 31-70 43-56 52-64 60-77 62-80 52-94 60-85 70-140 70-124 40-105 19Z",
].join("");
const FACING = { east: -12, north: 6 };

function earth(): World {
  const chart = sheet(720, 360).getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  chart.setTransform(2, 0, 0, -2, 360, 180);
  chart.fill(new Path2D(LAND));
  const land = chart.getImageData(0, 0, 720, 360).data;
  const noise = roughened(fractalNoise(seeded("Earth")));
  const surface: Surface = (x, y) => {
    const rough = noise(x * 9, y * 9) - 0.5;
    const east = x * 57.3 + FACING.east + rough * 7;
    const north = FACING.north - y * 57.3 + (noise(y * 9, x * 9) - 0.5) * 7;
    const ashore = (land[(Math.round(180 - north * 2) * 720 + Math.round(360 + east * 2)) * 4 + 3] ?? 0) / 255;
    const soil = mix([52, 138 + rough * 90, 66], [226, 194, 122], ramp(Math.abs(north - 23) + rough * 22, 13, 5));
    const ground = mix([18, 84 + rough * 24, 190], soil, ashore);
    const cloud = ramp(noise(x * 2.6 + rough * 0.5 + 4, y * 6), 0.54, 0.78);
    return mix(ground, [255, 255, 255], Math.max(cloud * 0.9, ramp(north + rough * 20, 70, 76)));
  };
  return { surface, air: [140, 205, 255], tilt: 0.2 };
}

/** Home, 200 across and centred on (0, 0), for use inside a drawing. It stays sharp however it is scaled. */
export function Earth() {
  return <InAir picture={useCloseUp("home", innerWidth / 2, earth)} colour="#6cc4ff" r={100} />;
}
