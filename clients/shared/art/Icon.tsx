import "./marks.css";

const PATHS = {
  rocket: "M12 2c4 4 4 9 3 15H9C8 11 8 6 12 2ZM8.5 12 5 16v4l4-3m6.5-5 3.5 4v4l-4-3m-3 3v2m0-13v1",
  bolt: "M13 2 4 14h7l-1 8 10-13h-7Z",
  robot: "M5 8h14v12H5ZM12 8V3M2 12v4m20-4v4M9 12v1m6-1v1m-5 4h4",
  chip: "M6 6h12v12H6ZM10 2v4m4-4v4m-4 12v4m4-4v4M2 10h4m-4 4h4m12-4h4m-4 4h4",
  tick: "m4 13 5 5L20 6",
  close: "M5 5l14 14M19 5 5 19",
  plus: "M12 4v16M4 12h16",
  minus: "M4 12h16",
  next: "M4 12h16m-7-7 7 7-7 7",
  back: "M20 12H4m7-7-7 7 7 7",
  undo: "M4 9h10a6 6 0 0 1 0 12H9M9 4 4 9l5 5",
  play: "M7 4v16l13-8Z",
  pause: "M8 4v16m8-16v16",
  bell: "M4 18c2-2 2-5 2-8a6 6 0 0 1 12 0c0 3 0 6 2 8ZM10 22h4",
  clock: "M12 3a9 9 0 1 0 .01 0ZM12 7v5l3 3",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM12 9a3 3 0 1 0 .01 0Z",
  lock: "M5 11h14v10H5Zm3 0V7a4 4 0 0 1 8 0v4",
  flag: "M5 22V3h14l-3 5 3 5H5",
  shield: "m12 2 8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5Z",
  target: "M12 5a7 7 0 1 0 .01 0ZM12 2v6m0 8v6M2 12h6m8 0h6",
  planet: "M12 5a7 7 0 1 0 .01 0ZM5 13c-7 7 2 5 8 1s14-11 4-7",
  map: "m3 6 6-3 6 3 6-3v15l-6 3-6-3-6 3Zm6-3v15m6-12v15",
  station: "M12 7a5 5 0 1 0 .01 0ZM2 8v8m20-8v8M2 12h5m10 0h5m-10 0h.01",
  coin: "M12 3a9 9 0 1 0 .01 0ZM8 16l4-9 4 9m-6.5-3h5",
  tool: "M14 3a6 6 0 0 0-4 8l-7 7 3 3 7-7a6 6 0 0 0 8-6l-4 3-4-4 3-4Z",
  camera: "M3 7h4l2-3h6l2 3h4v13H3Zm9 3a3.5 3.5 0 1 0 .01 0Z",
  die: "M4 4h16v16H4Zm4.5 4.5h.01M12 12h.01m3.5 3.5h.01",
  book: "M12 6C9 4 6 4 3 4v15c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2Zm0 0v15",
  people: "M9 4a4 4 0 1 0 .01 0ZM2 21c0-8 14-8 14 0m1-16c3 1 3 5 0 6m2 5c2 1 3 3 3 5",
  speech: "M3 4h18v13H11l-5 4v-4H3Z",
  sound: "M3 9h4l5-5v16l-5-5H3Zm13 0c1 2 1 4 0 6m3-9c3 4 3 8 0 12",
  mute: "M3 9h4l5-5v16l-5-5H3Zm13 0 6 6m0-6-6 6",
  screen: "M3 4h18v13H3Zm5 17h8",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7Z",
  warning: "M12 3 2 21h20Zm0 7v4m0 3.5h.01",
  heart: "M12 21C-6 9 7-2 12 7c5-9 18 2 0 14Z",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0ZM7 5H3c0 4 1 6 4 6m10-6h4c0 4-1 6-4 6m-5 4v6m-4 0h8",
};

export type IconName = keyof typeof PATHS;

/** These follow the way that the page is read. */
const POINTING: IconName[] = ["next", "back", "undo"];
const STRENGTH_ICONS: IconName[] = ["rocket", "bolt", "robot", "chip"];

/** Decoration only: put a word beside it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={POINTING.includes(name) ? "icon pointing" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** The icon of a card's strength, counted from 0. */
export function StrengthIcon({ strength }: { strength: number }) {
  return <Icon name={STRENGTH_ICONS[strength] ?? "bolt"} />;
}
