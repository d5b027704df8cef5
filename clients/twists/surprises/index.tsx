import { Icon } from "../../shared/art/Icon";
import { Put } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { Vignette } from "../../shared/theatre/Vignette";
import { Prop } from "./props";
import { Show, signed } from "./Show";
import "./surprises.css";

function Tablet() {
  const [surprise, ours] = [useSection("surprise"), useSection("me")?.team];
  if (!surprise) return null;
  const stickers = surprise.result?.shares.find(({ team }) => team === ours)?.stickers;
  const [given = 0, target = 0] = surprise.result?.counts ?? [];
  return (
    <Vignette>
      <Put x={stickers ? -110 : 0} scale={0.22}>
        <Prop surprise={surprise} level={target ? given / target : undefined} />
      </Put>
      {!!stickers && (
        <text class="title" x="40" y="30" font-size="84" style={{ fill: `var(--${stickers > 0 ? "good" : "danger"})` }}>
          {signed(stickers)}
        </text>
      )}
    </Vignette>
  );
}

function Notice() {
  const ours = useSection("me")?.team ?? "";
  const bonus = useSection("fight_bonuses")?.[ours];
  if (!bonus) return null;
  return (
    <p class="good">
      <Icon name="bolt" /> You have +{bonus} in your next fight.
    </p>
  );
}

export default { Stage: Show, Tablet, Notice } satisfies Twist;
