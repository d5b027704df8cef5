// Treaty broken: the treaty hangs between the two worlds, until the traitor's fleet shoots it in half.
import { teamStyle } from "../../shared/art/colour";
import { EmblemShape } from "../../shared/art/Emblem";
import { drumRoll, explosion } from "../../shared/art/sound";
import { Blast, Globe, Put, Rays, Tableau, Volley } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { Flyer } from "../../shared/battle/Vista";
import { useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useRevealed, useScene, useSound } from "../../shared/theatre/timing";
import type { TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";

const TEAR = "0-250 22-190-18-135 20-70-24-10 16 50-20 115 18 180 0 250";
/** Where each ship ends up, and how near it is. */
const FLEET = [
  [-590, -270, 2.2],
  [-500, 250, 3],
  [-700, 170, 2],
  [-530, -130, 3.4],
  [-540, 60, 5],
] as const;

function Half({ side, signer }: { side: -1 | 1; signer: TeamInfo }) {
  const outline = `M${side * 200}-250L${TEAR}H${side * 200}Z`;
  return (
    <g class={side < 0 ? "treaty-half left" : "treaty-half right"}>
      <clipPath id={`treaty-half${side}`}>
        <path d={outline} />
      </clipPath>
      <path class="treaty-scorch" d={`M${TEAR}`} />
      <g clip-path={`url(#treaty-half${side})`}>
        <rect x="-200" y="-250" width="400" height="500" rx="10" fill="url(#treaty-paper)" />
        <rect x="-182" y="-232" width="364" height="464" rx="6" fill="none" stroke="#a8803c" stroke-width="4" />
        <path
          d="M-145-85h290m-290 38h290m-290 38h290m-290 38h220"
          stroke="#8b7448"
          stroke-width="8"
          stroke-linecap="round"
        />
      </g>
      <g transform={`translate(${side * 102} 135)`} style={teamStyle(signer)}>
        <path d="M-34 20-48 128-18 108 0 132 4 30ZM34 20 48 128 18 108 0 132-4 30Z" fill="#a3162b" />
        <circle class="treaty-seal" r="58" />
        <EmblemShape emblem={signer.emblem} size={68} />
      </g>
    </g>
  );
}

function Parchment({ signers, secret, torn }: { signers: [TeamInfo, TeamInfo]; secret: boolean; torn: boolean }) {
  const title = secret ? tr("SECRET TREATY") : tr("PEACE TREATY");
  return (
    <g class={torn ? "treaty torn" : "treaty"}>
      <linearGradient id="treaty-paper" x2="1" y2="1">
        <stop stop-color="#fff7dc" />
        <stop offset="1" stop-color="#d9b877" />
      </linearGradient>
      <Half side={-1} signer={signers[0]} />
      <Half side={1} signer={signers[1]} />
      {!torn && (
        <text class="treaty-title" y="-140" style={{ fontSize: Math.min(40, 420 / title.length) }}>
          {title}
        </text>
      )}
    </g>
  );
}

function useBetrayal() {
  const [betrayal, teamOf] = [useSection("betrayal"), useTeams()];
  return betrayal && { ...betrayal, signers: [betrayal.team, betrayal.victim].map(teamOf) as [TeamInfo, TeamInfo] };
}

export function Stage() {
  const [betrayal, torn, teamOf] = [useBetrayal(), useRevealed(), useTeams()];
  const [{ planets }, { count, suspense = 0 }] = [useSetting(), useScene()];
  useSound(!torn && count, () => drumRoll(suspense));
  useSound(torn && count, explosion);
  if (!betrayal) return null;
  const { signers, source, target, secret = false } = betrayal;
  const [traitor, victim] = signers;
  const world = (planet: number, r: number) => {
    const { name = "", home } = planets[planet] ?? {};
    return <Globe name={name} colour={(teamOf(home) as TeamInfo).colour} r={r} />;
  };
  return (
    <div class={torn ? "cover betrayal torn" : "cover betrayal"}>
      <StageFrame teaser={tr("They promised peace…")}>
        <div class={torn ? "cover quake" : "cover"}>
          <Tableau>
            <radialGradient id="betrayal-fire">
              <stop stop-color="#fff6d0" />
              <stop offset="0.25" stop-color="#ff9a2e" stop-opacity="0.8" />
              <stop offset="1" stop-color="#ff2e3f" stop-opacity="0" />
            </radialGradient>
            <Rays colour={torn ? "#ff2e3f" : undefined} />
            <Put x={-850} y={210}>
              {world(source, 400)}
            </Put>
            <Put x={830} y={-20}>
              {world(target, 420)}
            </Put>
            {torn && <ellipse class="throb" rx="330" ry="420" fill="url(#betrayal-fire)" />}
            <Put scale={1.25} move={torn ? undefined : "pop"}>
              <Parchment {...{ signers, secret, torn }} />
            </Put>
            {torn && (
              <g style={teamStyle(traitor)}>
                {FLEET.map(([x, y, scale], at) => (
                  <g key={at}>
                    <Volley
                      from={{ x, y }}
                      to={{ x: 560, y: y / 3 }}
                      colour={traitor.colour}
                      delay={0.5 + at / 9}
                      endless
                    />
                    <Put {...{ x, y, scale }} turn={-y / 30} move="betrayal-ship" delay={at * 0.07}>
                      <Put scale={0.5}>
                        <Flyer colour={traitor.colour} strength={0} />
                      </Put>
                    </Put>
                  </g>
                ))}
                <Put scale={3.4}>
                  <Blast />
                </Put>
              </g>
            )}
          </Tableau>
          {torn && (
            <p class="betrayal-sides title rise" dir="ltr">
              <TeamTag team={traitor} solid />
              <TeamTag team={victim} solid />
            </p>
          )}
        </div>
      </StageFrame>
    </div>
  );
}

export function Tablet() {
  const [betrayal, { caption }] = [useBetrayal(), useScene()];
  if (!betrayal) return null;
  return (
    <>
      <svg class="betrayal-small" viewBox="-400 -310 800 620" aria-hidden="true">
        <Parchment signers={betrayal.signers} secret={!!betrayal.secret} torn />
      </svg>
      <p class="team-task">{caption}</p>
    </>
  );
}
