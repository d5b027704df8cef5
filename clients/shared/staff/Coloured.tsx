import { teamStyle } from "../art/colour";
import { useSetting } from "../connection/seat";

/** Text with each team's name in its colour. */
export function Coloured({ text }: { text: string }) {
  const { teams } = useSetting();
  const names = teams.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const anyName = names.map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
  const pieces = text.split(new RegExp(`(${anyName})(?![\\p{L}\\p{N}])`, "u"));
  return (
    <>
      {pieces.map((piece, at) => {
        const team = at % 2 ? teams.find(({ name }) => name === piece) : undefined;
        return team ? (
          <bdi key={at} class="team-word" style={teamStyle(team)}>
            {piece}
          </bdi>
        ) : (
          piece
        );
      })}
    </>
  );
}
