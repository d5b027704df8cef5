import { Icon } from "../../shared/art/Icon";
import { Put, Tableau } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { useScene } from "../../shared/theatre/timing";
import { tr } from "../../shared/words";
import { Prop } from "./props";
import { ASKING, Show, signed } from "./Show";
import "./surprises.css";

function Tablet() {
  const [surprise, ours] = [useSection("surprise"), useSection("me")?.team];
  const { step } = useScene();
  if (!surprise || ASKING.includes(step)) return null;
  const stickers = surprise.result?.shares.find(({ team }) => team === ours)?.stickers;
  const [given = 0, target = 0] = surprise.result?.counts ?? [];
  return (
    <div class="surprise-tablet">
      <Tableau>
        <Put x={stickers ? -330 : 0} scale={stickers ? 0.75 : 1.1}>
          <Prop surprise={surprise} level={target ? given / target : undefined} />
        </Put>
        {!!stickers && (
          <text
            class="title"
            x="460"
            y="110"
            font-size="300"
            direction="ltr"
            style={{ fill: `var(--${stickers > 0 ? "good" : "danger"})` }}
          >
            {signed(stickers)}
          </text>
        )}
      </Tableau>
    </div>
  );
}

function Notice() {
  const ours = useSection("me")?.team ?? "";
  const bonus = useSection("fight_bonuses")?.[ours];
  if (!bonus) return null;
  return (
    <p class="good">
      <Icon name="bolt" /> {tr("You have {bonus} in your next fight.", { bonus: signed(bonus) })}
    </p>
  );
}

export default { Stage: Show, Tablet, Notice } satisfies Twist;
