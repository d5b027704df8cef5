import "./marks.css";
import { planetTexture } from "./texture";

interface Props {
  name: string;
  /** The colour of the team it started with, so that it looks the same whoever holds it. */
  colour: string;
  /** Pixels across the texture, for a planet that fills much of the screen. */
  detail?: number;
}

/** Sized by `--planet-size`. */
export function Planet({ name, colour, detail }: Props) {
  return <img class="planet" src={planetTexture(name, colour, detail)} alt="" draggable={false} />;
}
