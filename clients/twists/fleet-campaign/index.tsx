import type { Twist } from "../../shared/connection/twists";
import { MapLayer } from "./MapLayer";
import { Panel, Stage } from "./Projector";
import { FleetTab, Tablet } from "./Tablet";
import "./fleet-campaign.css";

export default {
  MapLayer,
  Panel,
  Stage,
  stageSteps: ["battles", "aim", "fire", "withdrawn"],
  Tablet,
  tab: { label: "Fleet", icon: "rocket", Content: FleetTab },
} satisfies Twist;
