// The super card fills, pledge by pledge, against a hidden Strength.

import { teamStyle } from "../../shared/art/colour";
import { Icon } from "../../shared/art/Icon";
import { Planet } from "../../shared/art/Planet";
import { PlanetCard, sum } from "../../shared/art/PlanetCard";
import { tune } from "../../shared/art/sound";
import { TeamTag } from "../../shared/art/TeamTag";
import { Flyer, Sprite, Vista } from "../../shared/battle/Vista";
import { usePlaying, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { Ready } from "../../shared/theatre/Readiness";
import { useDrumRoll, useScene, useSound } from "../../shared/theatre/timing";
import type { FidlerView, Pledge, TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Flagship } from "./Flagship";
import { Fortress } from "./Fortress";
import { Odds, useStickers } from "./Strike";
import { WarMachines } from "./WarMachines";

const STICKERS_A_CRAFT = 7;
const MOST_CRAFT = 15;

function Slot({ team, pledge, next }: { team: TeamInfo; pledge?: Pledge; next: boolean }) {
  const { step } = useScene();
  const { paper } = useSetting();
  const waiting = useSection("waiting") ?? [];
  const planet = useSetting().planets[pledge?.planet ?? -1];
  const home = useTeams()(planet?.home);
  const flagship = useSection("flagships") && (
    <svg class="pledge-flagship" viewBox="-170 -95 340 190" aria-hidden="true">
      <Flagship team={team} />
    </svg>
  );
  return (
    <li class="stack pledge" style={teamStyle(team)}>
      <TeamTag team={team} solid />
      {pledge && planet && home ? (
        <div key="shown" class="stack pledge-card shown turn-over">
          <span class="row">
            {flagship || <Planet name={planet.name} colour={home.colour} />}
            <b class="title">{sum(pledge.strengths)}</b>
          </span>
          <bdi class="clip">{planet.name}</bdi>
        </div>
      ) : (
        <div key="secret" class={next ? "stack pledge-card shiver" : "stack pledge-card"}>
          {flagship || <Icon name="lock" />}
          {step !== "reveal" && !paper && (waiting.includes(team.id) ? tr("Thinking…") : <Ready />)}
        </div>
      )}
    </li>
  );
}

export function Assault() {
  const [teams, { strengths }] = [usePlaying(), useSetting()];
  const { step } = useScene();
  const sent = (useSection("fidler") as FidlerView).pledges;
  const pledges = useDrumRoll(sent, Number(step === "reveal"));
  const card = strengths.map((_, strength) => sum(pledges.map((pledge) => pledge.strengths[strength] ?? 0)));
  const total = sum(card);
  const fleet = useStickers(pledges).filter((_, at) => at % STICKERS_A_CRAFT === 0);
  const { paper } = useSetting();
  useSound(pledges.length, () =>
    tune(
      [0, 4, 7].map((note) => note + pledges.length * 2),
      0.1,
    ),
  );
  return (
    <div class="assault">
      <Vista>
        <Sprite x={24} y={-2} size={8.4}>
          <Fortress />
        </Sprite>
        {fleet.slice(0, MOST_CRAFT).map((sticker, at) => {
          const rank = Math.floor((Math.sqrt(8 * at + 1) - 1) / 2);
          const file = at - (rank * (rank + 1)) / 2 - rank / 2;
          return (
            <Sprite key={at} x={7 - rank * 4} y={-6 + file * 2.6} size={3.6 + file * 0.3} move="swoops">
              <Flyer {...sticker} />
            </Sprite>
          );
        })}
      </Vista>
      <div class="assault-card">
        <PlanetCard
          compact
          name={tr("Super card")}
          colour="#ffd866"
          picture={<Icon name="rocket" />}
          strengths={paper ? [tr("Stickers")] : strengths}
          card={paper ? [total] : card}
        />
      </div>
      <Odds total={total} />
      <div class="assault-enemy">
        <WarMachines most={4} />
      </div>
      <ul class={teams.length > 5 ? "pledges crowded" : "pledges"}>
        {teams.map((team) => (
          <Slot
            key={team.id}
            next={sent[pledges.length]?.team === team.id}
            team={team}
            pledge={pledges.find((pledge) => pledge.team === team.id)}
          />
        ))}
      </ul>
    </div>
  );
}
