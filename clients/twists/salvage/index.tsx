import type { Twist } from "../../shared/connection/twists";
import "./board.css";
import "./screens.css";
import { Page } from "./Page";
import { Stage, Status } from "./Projector";
import { Desk, Squadron, Tablet } from "./Staff";

export default {
  Page,
  Stage,
  Status,
  Tablet,
  Desk,
  tab: { label: "Pilots", icon: "people", Content: Squadron },
} satisfies Twist;
