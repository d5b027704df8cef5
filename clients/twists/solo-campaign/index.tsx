import type { Twist } from "../../shared/connection/twists";
import { Page } from "./Page";

export default { Page } satisfies Twist;
