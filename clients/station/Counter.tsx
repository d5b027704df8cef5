import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { teamStyle } from "../shared/art/colour";
import { Emblem } from "../shared/art/Emblem";
import { Icon } from "../shared/art/Icon";
import { Station } from "../shared/art/Station";
import { TeamTag } from "../shared/art/TeamTag";
import { usePlaying, usePrompt, useSection, useSetting, useTeams } from "../shared/connection/seat";
import { Pane } from "../shared/handheld/frame";
import type { Account } from "../shared/wire";
import { CameraButton } from "./CameraButton";
import { Deal } from "./Deal";
import { Snapshot } from "./Snapshot";

const average = (books?: Account): string =>
  !books ? "" : books.average === undefined ? "No builds yet" : `${books.builds} bought, average ${books.average}`;

/** For this device's own last sale, while it stands. */
function Receipt({ sale }: { sale: number }) {
  const purchase = useSection("purchases")?.find((one) => one.sale === sale);
  const sold = useSection("counter_sales")?.find((one) => one.sale === sale);
  const name = `\u2068${useTeams()((purchase ?? sold)?.team)?.name}\u2069`;
  const { paper } = useSetting();
  const words = purchase
    ? paper
      ? `The ${purchase.what} by ${name}`
      : `You paid ${name} ${purchase.pay} for their ${purchase.what}`
    : sold && `${name} paid ${sold.price}. Hand over: ${sold.what}`;
  if (!words) return null;
  return (
    <div class="prompt-given keeper-receipt" role="status">
      <Icon name="tick" />
      <b class="grow">{words}</b>
      {purchase && <CameraButton purchase={purchase} />}
    </div>
  );
}

function Shut() {
  const early = useSection("doors") === "not-yet";
  return (
    <div class="keeper-shut">
      <svg viewBox="-160 -110 320 220" aria-hidden="true">
        <Station open={false} />
      </svg>
      <h2>{early ? "The Station opens at the first bell." : "The Station is shut."}</h2>
      <p class="muted">{early ? "Lay out the materials while you wait." : "Any lines for you will appear here."}</p>
    </div>
  );
}

export function Counter({ hidden }: { hidden: boolean }) {
  const teams = usePlaying();
  const accounts = useSection("accounts");
  const [served, serve] = useState("");
  const [sale, setSale] = useState<number>();
  const team = teams.find(({ id }) => id === served);
  const { paper } = useSetting();
  const buy = usePrompt(`station.${paper ? "note" : "buy"}/${served || teams[0]?.id}`);
  const sell = usePrompt(`station.sell/${served}`);
  const booksOf = (id: string) => accounts?.find((books) => books.team === id);
  const done = (latest?: number) => {
    setSale(latest ?? sale);
    serve("");
  };
  return (
    <div class="stack keeper-counter" hidden={hidden}>
      <Pane key={served} name="Counter" look={buy ? "panel now" : "panel"}>
        {!buy && <Shut />}
        {buy && team && (
          <>
            <p class="row keeper-customer">
              <TeamTag team={team} solid />
              <span class="muted">{average(booksOf(team.id))}</span>
            </p>
            {paper ? <Snapshot note={buy} onDone={done} /> : <Deal team={team} buy={buy} sell={sell} onDone={done} />}
          </>
        )}
        {buy && !team && (
          <>
            <h2>{paper ? "Whose build will you photograph?" : "Who is at the counter?"}</h2>
            <div class="keeper-teams">
              {teams.map((customer) => (
                <Button
                  key={customer.id}
                  data-team={customer.id}
                  style={teamStyle(customer)}
                  onClick={() => serve(customer.id)}
                >
                  <span class="row title">
                    <Emblem emblem={customer.emblem} />
                    <bdi class="clip">{customer.name}</bdi>
                  </span>
                  <small>{average(booksOf(customer.id))}</small>
                </Button>
              ))}
            </div>
          </>
        )}
      </Pane>
      {sale && !team && <Receipt sale={sale} />}
    </div>
  );
}
