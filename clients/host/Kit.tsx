import { printPage } from "../shared/browser/print";
import { useLink, useRequest } from "../shared/connection/seat";
import type { Choices } from "../shared/wire";
import { tr } from "../shared/words";
import { Action } from "./controls";

export function Kit({ choices }: { choices: Choices }) {
  const link = useLink();
  const sheets = useRequest("kit_sheets", {}) ?? [];
  return (
    <>
      <ul class="rows">
        {sheets.map(({ name, title, purpose, secret }) => (
          <li key={name} data-sheet={name}>
            <span class="grow">
              <b>{title}</b> <span class="muted">{secret ? tr("For your eyes only.") : purpose}</span>
            </span>
            <Action icon="print" run={() => link.request("kit_sheet", { choices, name }).then(printPage)}>
              {tr("Print")}
            </Action>
          </li>
        ))}
      </ul>
      <p class="muted">
        {tr("Planet cards and seat cards belong to one game. Start it, then print them from its console.")}
      </p>
    </>
  );
}
