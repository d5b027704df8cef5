import { Button } from "../../shared/art/Button";
import { useLink } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { save } from "./files";
import { TakeHome } from "./TakeHome";

const EXPORTS = [
  ["html", "story", tr("Save the story as a web page")],
  ["csv", "log", tr("Save the log for a spreadsheet")],
  ["json", "log", tr("Save the log as JSON")],
];

export function Downloads() {
  const link = useLink();
  return (
    <>
      <div class="row wrap">
        {EXPORTS.map(([kind, name, label]) => (
          <Button
            key={kind}
            look="quiet"
            onClick={() => save(link, `/export/${kind}`, `space-quest-${name}.${kind}`).catch(link.notify)}
            icon="book"
          >
            {label}
          </Button>
        ))}
      </div>
      <TakeHome />
    </>
  );
}
