import type { Twist } from "../../shared/twists";
import { Page } from "./Page";

export default { Page } satisfies Twist;
