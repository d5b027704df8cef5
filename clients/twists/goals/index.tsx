import type { Twist } from "../../shared/connection/twists";
import { tr } from "../../shared/words";
import { Desk } from "./Desk";
import { Stage, Status } from "./Projector";
import { Scouted } from "./Scouted";
import { GoalsTab, Tablet } from "./Tablet";

export default {
  Stage,
  Status,
  Tablet,
  Notice: Scouted,
  Desk,
  tab: { label: tr("Goals"), icon: "trophy", Content: GoalsTab },
} satisfies Twist;
