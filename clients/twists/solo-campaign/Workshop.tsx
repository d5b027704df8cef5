import { useRef } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Die, TUMBLE } from "../../shared/art/Die";
import { dice } from "../../shared/art/sound";
import { useLink, usePrompt, useSection, useSetting, useWatch } from "../../shared/connection/seat";
import { useMarks, useSound } from "../../shared/theatre/timing";
import type { Build, WorkshopView } from "../../shared/wire";
import { listed, tr } from "../../shared/words";

export const BUILD = "solo-campaign.build";

function Sale({ build: { what, price, face, pay, lost = [] }, fresh }: { build: Build; fresh: boolean }) {
  const { planets } = useSetting();
  const payers = listed([...new Set(lost.map(([planet]) => planets[planet]?.name ?? ""))]);
  const landed = useMarks(face, [TUMBLE], fresh) > 0;
  const gain = pay - price;
  return (
    <li class="stack">
      <Die value={face} still={!fresh} />
      {landed && (
        <span class="pop">
          <b dir="ltr" class={gain > 0 ? "title good" : "title danger"}>
            {gain < 0 ? `−${-gain}` : `+${gain}`}
          </b>
          <small>
            {payers
              ? tr("Paid for by {planets}", { planets: payers })
              : pay
                ? tr("Your {build} sold for {pay}", { build: what, pay })
                : tr("Your {build} was junk", { build: what })}
          </small>
        </span>
      )}
    </li>
  );
}

/** Below the buttons, which it would otherwise push down. */
function Losses({ builds }: { builds: Build[] }) {
  const { planets, strengths } = useSetting();
  return (
    <>
      {builds.map(({ what, price, pay, lost = [] }, at) => {
        const stickers = lost.map(([planet, row, count]) =>
          tr("{number} {strength} from {planet}", {
            number: count,
            strength: strengths[row],
            planet: planets[planet]?.name,
          }),
        );
        return (
          lost.length > 0 && (
            <p key={at} class="warn">
              {pay
                ? tr("Your {build} cost {price} and sold for {pay}.", { build: what, price, pay })
                : tr("Your {build} cost {price} and was junk.", { build: what, price })}{" "}
              {tr("You paid {stickers}.", { stickers: listed(stickers) })}
            </p>
          )
        );
      })}
    </>
  );
}

export function Workshop() {
  const link = useLink();
  const { builds, most, pays } = useSection("workshop") as WorkshopView;
  const prompt = usePrompt(BUILD);
  const sending = useWatch(() => link.isSending(BUILD));
  const found = useRef(builds.length).current;
  const settled = useMarks(builds.length, [TUMBLE], builds.length > found) > 0;
  useSound(builds.length, dice);
  return (
    <>
      <ol class="solo-bench" aria-label={tr("This turn’s builds")}>
        {Array.from({ length: most }, (_, at) => {
          const build = builds[at];
          return build ? (
            <Sale key={at} build={build} fresh={at >= found} />
          ) : (
            <li key={at} class="stack empty muted">
              {tr("Build {number}", { meaning: "the first, second or third model", number: at + 1 })}
            </li>
          );
        })}
      </ol>
      {prompt?.ask.kind === "choice" && (
        <div class="solo-materials" data-prompt={BUILD} data-round={prompt.round} aria-busy={sending}>
          {prompt.ask.options.map(({ id, label, amount }) => (
            <Button
              key={id}
              look="solo-material"
              data-option={id}
              data-instant="true"
              disabled={sending}
              onClick={() => link.answer(prompt, id)}
            >
              <bdi>{label}</bdi>
              <span class="highlight">
                {amount ? tr("costs {price}", { price: amount }) : tr("free", { meaning: "it costs nothing" })}
              </span>
              <span class="solo-pays" dir="ltr">
                {pays[id]?.map((pay, face) => (
                  <span key={face} class="row">
                    <Die value={face + 1} still />
                    {pay}
                  </span>
                ))}
              </span>
            </Button>
          ))}
        </div>
      )}
      <Losses builds={builds.slice(0, settled ? undefined : -1)} />
    </>
  );
}
