import type { Twist } from "../../shared/connection/twists";
import { tr } from "../../shared/words";
import { Stage, Tablet } from "./Betrayal";
import "./deals.css";
import { Desk } from "./Desk";
import { MapLayer, Status } from "./MapLayer";
import { DealsTab } from "./Tab";

export default {
  Stage,
  Status,
  MapLayer,
  Tablet,
  Desk,
  tab: { label: tr("Deals"), icon: "people", Content: DealsTab },
} satisfies Twist;
