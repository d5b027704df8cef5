import { Icon } from "../../shared/art/Icon";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import { seatIcon } from "../../shared/pieces/seatIcon";
import type { Seat } from "../../shared/wire";

export function SeatName({ id }: { id: string }) {
  const seat = useSection("guests")?.find((guest) => guest.id === id);
  const team = useTeams()(seat?.team);
  if (team && !seat?.module) return <TeamTag team={team} />;
  return (
    <span class="seat-name">
      <Icon name={seatIcon(id)} />
      <bdi>{seat?.name}</bdi>
    </span>
  );
}

/** The seats that a hall fills before it starts: the teams first. */
export function useHallSeats(): Seat[] {
  const seats = (useSection("guests") ?? []).filter((seat) => seat.id !== "overseer" && !seat.sponsor);
  return [...seats.filter((seat) => seat.team), ...seats.filter((seat) => !seat.team)];
}
