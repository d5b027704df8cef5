import "./paper.css";
import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { useLink, useRequest } from "../../shared/connection/seat";
import type { SheetInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Downloads } from "./Downloads";
import { print, save } from "./files";

function Sheets({ heading, sheets }: { heading: string; sheets: SheetInfo[] }) {
  const link = useLink();
  return (
    <section class="stack">
      <h3 class="label">{heading}</h3>
      <ul class="paper-sheets">
        {sheets.map(({ name, title, purpose, secret, print_only }) => (
          <li key={name} class="panel stack">
            <h4 class="title">
              <Icon name={secret ? "lock" : "print"} /> {title}
            </h4>
            <p class="muted grow">{purpose}</p>
            <div class="row">
              <Button
                look="grow"
                aria-label={tr("Print: {title}", { title })}
                onClick={() => print(link, `/paper/${name}`).catch(link.notify)}
              >
                {tr("Print", { meaning: "a button" })}
              </Button>
              {!print_only && (
                <Button
                  look="quiet"
                  aria-label={tr("Save: {title}", { title })}
                  onClick={() => save(link, `/paper/${name}`, `${name}.html`).catch(link.notify)}
                >
                  {tr("Save", { meaning: "a button" })}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PaperMenu() {
  const sheets = useRequest("sheets", {}) ?? [];
  return (
    <div class="stack">
      <Sheets heading={tr("For your eyes only")} sheets={sheets.filter(({ secret }) => secret)} />
      <Sheets heading={tr("Spoils nothing")} sheets={sheets.filter(({ secret }) => !secret)} />
      <h3 class="label">{tr("Keep a record")}</h3>
      <Downloads />
    </div>
  );
}
