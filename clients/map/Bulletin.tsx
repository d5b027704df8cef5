// The panel between fights.
import { teamStyle } from "../shared/art/colour";
import { Emblem } from "../shared/art/Emblem";
import { Planet } from "../shared/art/Planet";
import { TeamTag } from "../shared/art/TeamTag";
import { useEmpires, useSection, useSetting, useTeams } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { Photo } from "../shared/pieces/Photo";
import { Readiness, Ready, TeamRow } from "../shared/theatre/Readiness";
import { SceneWords } from "../shared/theatre/SceneWords";
import { useScene } from "../shared/theatre/timing";
import type { TeamInfo, TeamStatus } from "../shared/wire";
import { rich, tr } from "../shared/words";

const STATES = {
  planning: tr("Planning…"),
  ready: <Ready />,
  called: tr("Called", { meaning: "a team whose go it is" }),
  done: tr("Done"),
};
const LOOKS = { planning: "", ready: "", called: "present", done: "past" };

function OrderOfPlay({ order }: { order: readonly TeamStatus[] }) {
  const resting = useEmpires().filter(({ id, resting }) => resting && order.every(({ team }) => team !== id));
  const teamOf = useTeams();
  return (
    <>
      <h2 class="label">{tr("Order of play")}</h2>
      <ol class="team-rows">
        {order.map(({ team, status }) => (
          <TeamRow key={team} team={teamOf(team)} look={LOOKS[status]}>
            {STATES[status]}
          </TeamRow>
        ))}
        {resting.map((team) => (
          <TeamRow key={team.id} team={team} look="past">
            {tr("Resting")}
          </TeamRow>
        ))}
      </ol>
    </>
  );
}

function Holdings() {
  const owners = useSection("board")?.owners ?? [];
  const empires = useEmpires().map((team) => ({
    team,
    planets: owners.filter((owner) => owner === team.id).length,
  }));
  return (
    <ol class="team-rows">
      {empires
        .sort((one, other) => other.planets - one.planets)
        .map(({ team, planets }) => (
          <TeamRow key={team.id} team={team}>
            {team.resting
              ? tr("Resting")
              : rich("{number} planet", "{number} planets", {
                  count: planets,
                  number: <b class="holdings">{planets}</b>,
                })}
          </TeamRow>
        ))}
    </ol>
  );
}

function Teams({ inTwist }: { inTwist: boolean }) {
  const order = useSection("order_of_play");
  const waiting = useSection("waiting") ?? [];
  const { stage, step } = useScene();
  const paper = useSection("setting")?.paper;

  if (order) return <OrderOfPlay order={order} />;
  if (waiting.length || (stage === "opening" && step === "stickers" && !paper)) return <Readiness />;
  return inTwist ? null : <Holdings />;
}

/** The latest builds that the Station has bought. */
function Gallery() {
  const teamOf = useTeams();
  const latest = (useSection("gallery") ?? []).slice(-3).reverse();
  if (!latest.length) return null;
  return (
    <>
      <h2 class="label">{tr("The Station’s gallery")}</h2>
      <div class="gallery">
        {latest.map(({ id, team, what }) => {
          const builder = teamOf(team);
          return (
            <figure key={id} class="pop" style={teamStyle(builder)}>
              <Photo id={id} alt={tr("{team}’s {build}", { team: builder.name, build: what })} />
              <Emblem emblem={builder.emblem} />
            </figure>
          );
        })}
      </div>
    </>
  );
}

function News() {
  const news = useSection("news") ?? [];
  if (!news.length) return null;
  return (
    <div class="panel stack bulletin-news">
      <h2 class="label">{tr("News")}</h2>
      {news.slice(0, 2).map((line) => (
        <p key={line} class="rise">
          {line}
        </p>
      ))}
    </div>
  );
}

/** While a twist has the floor, its words have the panel to themselves. */
export function Bulletin() {
  const twists = useTwists();
  const inTwist = useScene().stage in twists;
  return (
    <div class={inTwist ? "stack bulletin proclaimed" : "stack bulletin"}>
      <SceneWords />
      <Teams inTwist={inTwist} />
      {Object.entries(twists).map(([name, { Status }]) => Status && <Status key={name} />)}
      {!inTwist && <Gallery />}
      {!inTwist && <News />}
    </div>
  );
}

/** The planet that the coordinator is pointing at. */
export function Spotlit({ planet }: { planet: number }) {
  const teamOf = useTeams();
  const { name, home } = useSetting().planets[planet] ?? { name: "" };
  const owner = teamOf(useSection("board")?.owners[planet]) as TeamInfo;
  return (
    <div key={planet} class="panel spotlit pop">
      <Planet name={name} colour={(teamOf(home) as TeamInfo).colour} detail={400} />
      <bdi class="title">{name}</bdi>
      <TeamTag team={owner} solid />
    </div>
  );
}
