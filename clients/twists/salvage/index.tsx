import type { Twist } from "../../shared/connection/twists";
import { tr } from "../../shared/words";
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
  tab: { label: tr("Pilots"), icon: "people", Content: Squadron },
} satisfies Twist;
