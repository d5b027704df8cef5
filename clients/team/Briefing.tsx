import { Icon } from "../shared/art/Icon";
import { useSection } from "../shared/connection/seat";
import { tr } from "../shared/words";

export function Briefing() {
  const briefing = useSection("briefing");
  if (!briefing) return null;
  return (
    <figure class="team-briefing rise">
      <figcaption class="label">
        <Icon name="lock" /> {tr("Secret briefing")}
      </figcaption>
      <p dir="auto">{briefing}</p>
    </figure>
  );
}
