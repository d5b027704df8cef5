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
import { tr } from "../shared/words";
import { CameraButton } from "./CameraButton";
import { Deal } from "./Deal";
import { Snapshot } from "./Snapshot";

const average = (books?: Account): string =>
  !books
    ? ""
    : books.average === undefined
      ? tr("No builds yet")
      : tr("{count} bought, average {price}", "{count} bought, average {price}", {
          meaning: "builds",
          count: books.builds ?? 0,
          price: books.average,
        });

/** For this device's own last sale, while it stands. */
function Receipt({ sale }: { sale: number }) {
  const purchase = useSection("purchases")?.find((one) => one.sale === sale);
  const sold = useSection("counter_sales")?.find((one) => one.sale === sale);
  const team = useTeams()((purchase ?? sold)?.team)?.name;
  const { paper } = useSetting();
  const words = purchase
    ? paper
      ? tr("The {build} by {team}", { build: purchase.what, team })
      : tr("You paid {team} {price} for their {build}", { team, price: purchase.pay, build: purchase.what })
    : sold && tr("{team} paid {price}. Hand over: {material}", { team, price: sold.price, material: sold.what });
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
      <h2>{early ? tr("The Station opens at the first bell.") : tr("The Station is shut.")}</h2>
      <p class="muted">
        {early ? tr("Lay out the materials while you wait.") : tr("Any lines for you will appear here.")}
      </p>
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
      <Pane
        key={served}
        name={tr("Counter", { meaning: "the Station's shop counter" })}
        look={buy ? "panel now" : "panel"}
      >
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
            <h2>{paper ? tr("Whose build will you photograph?") : tr("Who is at the counter?")}</h2>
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
