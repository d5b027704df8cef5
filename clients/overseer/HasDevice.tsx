import { useSection } from "../shared/connection/seat";
import { Answer } from "../shared/staff/Answer";
import { tr } from "../shared/words";

export const useHasDevice = (seat: string): boolean => !useSection("no_device")?.includes(seat);

/** Says whether a seat is played on a device of its own. A tap says the opposite. */
export function HasDevice({ seat, name }: { seat: string; name: string }) {
  const has = useHasDevice(seat);
  return (
    <Answer
      to={has ? "devices.put-away" : "devices.in-use"}
      value={seat}
      look="quiet has-device"
      icon={has ? "screen" : "speech"}
      label={
        has
          ? tr("Tablet: in use by {name}. Play without it", { name })
          : tr("No tablet: none for {name}. Use one again", { name })
      }
    >
      {has ? tr("Tablet") : tr("No tablet")}
    </Answer>
  );
}
