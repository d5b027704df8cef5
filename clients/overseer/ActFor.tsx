// Another seat's own screen, inside the console: how staff answer for a team without a tablet, or keep the Station.

import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Connected } from "../shared/connection/Connected";
import { useLink, useSection } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { Sheet } from "../shared/staff/Sheet";
import type { Seat } from "../shared/wire";
import { tr } from "../shared/words";
import { StationScreen } from "../station/StationScreen";
import { TeamScreen } from "../team/TeamScreen";
import { HasDevice } from "./HasDevice";

const PAGES = ["team", "station", "play"];

function SeatScreen({ seat }: { seat: Seat }) {
  const Page = useTwists()[seat.module ?? ""]?.Page;
  if (seat.page === "team") return <TeamScreen byStaff />;
  if (seat.page === "station") return <StationScreen />;
  return Page ? <Page /> : null;
}

export function ActFor({ seat: first }: { seat: string }) {
  const { token } = useLink();
  const [id, setId] = useState(first);
  const waiting = useSection("waiting") ?? [];
  const seats = useSection("guests")?.filter(({ page }) => PAGES.includes(page)) ?? [];
  const seat = seats.find((one) => one.id === id);
  const awaited = seats.find((one) => one !== seat && one.page === "team" && waiting.includes(one.team ?? ""));
  const head = (
    <>
      <select
        class="acting-for"
        aria-label={tr("Acting for", { meaning: "before a team's name: the overseer uses its screen" })}
        value={id}
        onChange={(event) => setId(event.currentTarget.value)}
      >
        {seats.map((one) => (
          <option key={one.id} value={one.id}>
            {one.name}
          </option>
        ))}
      </select>
      {seat?.page === "station" && <HasDevice seat={seat.id} name={seat.name} />}
      {awaited && seat?.page !== "station" && (
        <Button look="acting-next" onClick={() => setId(awaited.id)}>
          <bdi class="clip">{tr("Next: {name}", { name: awaited.name })}</bdi>
        </Button>
      )}
    </>
  );
  return (
    <Sheet
      title={tr("Acting for", { meaning: "before a team's name: the overseer uses its screen" })}
      size="full"
      head={head}
    >
      {seat && (
        <Connected token={token} seat={seat.id}>
          <SeatScreen seat={seat} />
        </Connected>
      )}
    </Sheet>
  );
}
