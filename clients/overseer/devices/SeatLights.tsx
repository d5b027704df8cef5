import { Icon } from "../../shared/art/Icon";
import { useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { SeatName, useHallSeats } from "./SeatName";

export function SeatLights() {
  const online = useSection("online") ?? [];
  return (
    <ul class="seat-lights">
      {useHallSeats().map(({ id }) => (
        <li key={id} class={online.includes(id) ? "row lit" : "row"}>
          <SeatName id={id} />
          {online.includes(id) && <Icon name="tick" />}
          <span class="unseen">
            {online.includes(id)
              ? tr("has joined", { meaning: "after a seat's name" })
              : tr("has not joined", { meaning: "after a seat's name" })}
          </span>
        </li>
      ))}
    </ul>
  );
}
