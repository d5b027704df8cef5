// Named through the view, because the generated names change when another module uses the same one.
import type { Option, Prompt, View } from "../../shared/wire";

export type Galaxy = NonNullable<View["salvage_galaxy"]>;
export type Pilot = NonNullable<View["salvage_pilot"]>;
export type Trip = NonNullable<View["salvage_trip"]>;
export type Badge = Pilot["badge"];
export type Race = Badge["who"]["race"];
export type FlightView = NonNullable<Trip["cockpit"]>;
export type Beat = FlightView["beats"][number];

export const optionsOf = (prompt: Prompt | undefined): Option[] =>
  prompt?.ask.kind === "choice" ? prompt.ask.options : [];
