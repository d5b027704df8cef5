import type { Twist } from "../../shared/connection/twists";
import { Stage } from "./Stage";
import { Tablet } from "./Tablet";
import "./fleet-battle.css";

export default { Stage, Tablet } satisfies Twist;
