import "./devices.css";

export { Devices } from "./Devices";
export { GettingReady } from "./GettingReady";
export { HallCheck } from "./HallCheck";
export { JoinRequests } from "./JoinRequests";
export { OpenProjector } from "./OpenProjector";
export { ProjectedCode } from "./ProjectCode";
