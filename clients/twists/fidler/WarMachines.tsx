import { after } from "../../shared/art/stagecraft";

export function WarMachines(_: { most: number; delay?: number }) {
  return <div style={after(0)} />;
}
