import type { Twist } from "../../shared/connection/twists";
import { tr } from "../../shared/words";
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
  tab: { label: tr("Fleet", { meaning: "a tab: the team’s ships" }), icon: "rocket", Content: FleetTab },
} satisfies Twist;
