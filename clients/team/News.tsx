import { useSection } from "../shared/connection/seat";
import { tr } from "../shared/words";

export function News({ look = "", latest }: { look?: string; latest?: boolean }) {
  const ours = useSection("team_news") ?? [];
  const everyones = useSection("news") ?? [];
  if (!ours.length && !everyones.length) return null;
  const list = (lines: string[]) =>
    lines.slice(0, latest ? 1 : 2).map((line, at) => (
      <p key={`${at} ${line}`} class={at ? "muted" : undefined}>
        {line}
      </p>
    ));
  return (
    <div class={`stack team-news ${look}`}>
      {ours.length > 0 && <h2 class="label">{tr("For you")}</h2>}
      {list(ours)}
      {everyones.length > 0 && <h2 class="label">{tr("News")}</h2>}
      {list(everyones)}
    </div>
  );
}
