import type { TeamInfo, WarStory } from "../wire";

export const teamIn = ({ setting }: WarStory, id: string | undefined): TeamInfo =>
  setting.teams.find((team) => team.id === id) ?? (setting.teams[0] as TeamInfo);

const pattern = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A sentence with each name in it isolated, so that a Hebrew one cannot drag the words round it out of order. */
export function Sentence({ story: { setting }, text }: { story: WarStory; text: string }) {
  const names = [...setting.teams, ...setting.planets].map(({ name }) => name).sort((a, b) => b.length - a.length);
  const pieces = text.split(new RegExp(`(${names.map(pattern).join("|")})`));
  return <>{pieces.map((piece, at) => (at % 2 ? <bdi key={at}>{piece}</bdi> : piece))}</>;
}

/** In the colour of the team round it. */
export function Bar({ share }: { share: number }) {
  return (
    <span class="saga-bar">
      <span style={{ width: `${Math.max(0, share) * 100}%` }} />
    </span>
  );
}
