import { Button } from "../../shared/art/Button";
import { useLink, useSection } from "../../shared/connection/seat";
import type { JoinRequest } from "../../shared/wire";
import { tr } from "../../shared/words";
import { SeatName } from "./SeatName";
import { SetJoining } from "./SetJoining";

/** However many are knocking, they take no more room than this. */
const SHOWN = 3;

export function JoinRequests() {
  const link = useLink();
  const knocks = useSection("knocks");
  const guests = useSection("guests");
  if (!knocks) return null;
  const rule = (asking: JoinRequest[], admit: boolean) => (tap: MouseEvent) => {
    // The second half of a double click would land on the request that has moved up.
    if (tap.detail <= 1) link.request("answer_door", { ids: asking.map(({ id }) => id), admit }).catch(link.notify);
  };
  const nameOf = ({ seat }: JoinRequest) => guests?.find(({ id }) => id === seat)?.name;
  const plain = knocks.filter(({ contested, banned }) => !contested && !banned);
  return (
    <section class="panel now knocks" aria-label={tr("Asking to join")}>
      <ul class="rows">
        {knocks.slice(0, SHOWN).map((knock) => (
          <li key={knock.id}>
            <span class="knock-code title">{knock.code}</span>
            <span class="grow">
              <SeatName id={knock.seat} />
              <small class={knock.contested || knock.banned ? "warn" : "muted"}>
                {knock.banned
                  ? tr("You threw this device off this seat")
                  : knock.contested
                    ? tr("Not the only one: check the number on its screen")
                    : tr("asks to join", { meaning: "under a seat's name" })}
              </small>
            </span>
            <Button
              look="knock-admit"
              aria-label={tr("Admit {seat}, number {code}", { seat: nameOf(knock), code: knock.code })}
              onClick={rule([knock], true)}
            >
              {tr("Admit", { meaning: "lets a device into the game" })}
            </Button>
            <Button
              look="quiet"
              aria-label={tr("Turn away number {code}", { code: knock.code })}
              onClick={rule([knock], false)}
              icon="close"
            />
          </li>
        ))}
      </ul>
      {knocks.length > 1 && (
        <div class="row wrap">
          {plain.length > 1 && (
            <Button look="knock-admit grow" onClick={rule(plain, true)}>
              {tr("Admit all {number}: {seats}", { number: plain.length, seats: plain.map(nameOf).join(", ") })}
            </Button>
          )}
          {knocks.length > SHOWN && (
            <>
              <span class="muted">
                {tr("{count} more waiting", "{count} more waiting", {
                  meaning: "devices",
                  count: knocks.length - SHOWN,
                })}
              </span>
              <SetJoining open={false} />
            </>
          )}
        </div>
      )}
    </section>
  );
}
