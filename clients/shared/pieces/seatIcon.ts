import type { IconName } from "../art/Icon";

const ICONS: Record<string, IconName> = { overseer: "bell", coordinator: "die", station: "station", map: "screen" };

export const seatIcon = (seat: string): IconName => ICONS[seat] ?? "rocket";
