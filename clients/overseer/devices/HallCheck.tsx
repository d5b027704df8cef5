import { SeatLights } from "./SeatLights";

export function HallCheck() {
  return <SeatLights />;
}
