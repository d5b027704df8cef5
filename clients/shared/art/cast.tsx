// The story's people, for use inside a drawing. Each stands with its feet on (0, 0).
import type { ComponentChildren } from "preact";
import type { Costume, TeamInfo } from "../wire";
import { Arms, Face, type Part, Player } from "./acting";
import { teamStyle } from "./colour";
import { EmblemShape } from "./Emblem";
import { Glow, Put } from "./stagecraft";
import { useStaging } from "./staging";
import { seeded } from "./texture";

const SKINS = ["#ffd9b8", "#e8b184", "#b97a4e", "#8a5634", "#f3c49b"];
const HAIRS = ["#2c1b12", "#7a3f1a", "#d9a13b", "#16161f", "#b4471f"];

const TROUSERS = ["#38508f", "#2f6f73", "#5a4a8c", "#6b5138"];
/** The side away from the sun. */
const SHADE = { fill: "#140c3c", opacity: 0.26, stroke: "none" };

const CAST_SKINS: Record<string, string> = { light: "#f6c9a0", tan: "#e3b48e", brown: "#b97a4e", dark: "#8a5634" };

/** What lies behind the face, and what lies over it. */
const HAIR: Record<Costume["look"], [string, string]> = {
  spiky: ["m-70-365-30-32 26-10-20-42 38 4-2-46 38 26 22-42 22 42 40-26-6 46 38-4-22 42 28 10-32 32Z", ""],
  bearded: [
    "M-60-350q-44-20-26-62l26 10ZM60-350q44-20 26-62l-26 10Z",
    "M-64-352q30 20 64 4 34 16 64-4Q60-280 0-250q-60-30-64-102Z",
  ],
  "long-hair": [
    "M-84-380a84 82 0 0 1 168 0q16 70 6 112h-180q-10-42 6-112Z",
    "M-67-385q4-62 67-62t67 62q-30-14-50-40-34 34-84 40Z",
  ],
  bun: [
    "M-34-474a34 32 0 1 1 68 0 34 32 0 1 1-68 0ZM-76-356q-14-100 76-100t76 100Z",
    "M-66-388q8-60 66-60t66 60q-44-8-66-38-22 30-66 38Z",
  ],
  curly: [
    "M-66-338a30 30 0 0 1-22-52 32 32 0 0 1 20-56 36 36 0 0 1 68-22 36 36 0 0 1 68 22 32 32 0 0 1 20 56 30 30 0 0 1-22 52Z",
    "M-62-402a22 22 0 0 1 22-34 24 24 0 0 1 40-8 24 24 0 0 1 40 8 22 22 0 0 1 22 34q-62-30-124 0Z",
  ],
};

/** The actor's own photo, or else a drawn head with its children for a face. */
function Head({ costume, hair, children }: { costume: Costume; hair: string; children: ComponentChildren }) {
  const [behind, over] = HAIR[costume.look];
  if (costume.photo) {
    return (
      <g class="cast-head">
        <circle cy="-385" r="97" fill="#fff" />
        <image
          href={costume.photo}
          x="-92"
          y="-477"
          width="184"
          height="184"
          preserveAspectRatio="xMidYMid slice"
          style={{ clipPath: "circle(50%)" }}
        />
      </g>
    );
  }
  return (
    <g class="cast-head">
      <path d={behind} fill={hair} />
      <ellipse cy="-371" rx="67" ry="72" fill={CAST_SKINS[costume.skin]} />
      <path d={over} fill={hair} />
      <path d="M30-435A67 72 0 1 1-34-309Q66-318 30-435Z" {...SHADE} />
      {children}
    </g>
  );
}

/** The inventor, 500 tall. */
export function Inventor(part: Part) {
  const { hero = { look: "spiky", skin: "light", photo: "" } } = useStaging();
  const skin = CAST_SKINS[hero.skin] as string;
  return (
    <Player {...part} who="inventor" width={110}>
      <path d="M-44-130h38v112h-38ZM6-130h38v112H6Z" fill="#38508f" />
      <path d="M-6 0h-62q0-26 26-26H-6ZM6 0h62q0-26-26-26H6Z" fill="#e2503f" />
      <path d="M-40-302H40q18 2 20 24L80-112Q0-92-80-112l20-166q2-22 20-24Z" fill="#eef1ff" />
      <path d="M-24-300h48l-4 198h-40Z" fill="#27b8a6" />
      <path d="m-24-300-20 44 14 8-8 12 16 36ZM24-300l20 44-14 8 8 12-16 36Z" fill="#fff" stroke-width="3" />
      <path d="M0-282l-24-12v24l48-24v24Z" fill="#e2503f" stroke-width="4" />
      <path d="M-54-170v-18m12 18v-24" stroke="#e2503f" />
      <path d="M-62-172h30v32h-30ZM32-172h30v32H32Z" fill="#c9d0f2" stroke-width="3" />
      <path d="M40-302q18 2 20 24L80-112l-36 8V-24H24L34-130Z" {...SHADE} />
      <Arms {...part} x={54} y={-278} sleeves={["#eef1ff", "#c3c6e6"]} hands={[skin, skin]} />
      <Head costume={hero} hair="#a5521f">
        <path d="M-62-416q62-26 124 0" fill="none" stroke-width="14" />
        {[-27, 27].map((x) => (
          <g key={x}>
            <circle cx={x} cy="-434" r="20" fill="#7ff5f0" />
            <path d={`M${x - 10}-435q1-8 9-9`} fill="none" stroke="#fff" />
          </g>
        ))}
        <Face {...part} y={-371} brows="#6b3010" />
      </Head>
    </Player>
  );
}

/** The Station's old engineer, 460 tall. */
export function Engineer({ suit = "#d9822b", wicked, ...part }: Part & { suit?: string; wicked?: boolean }) {
  const { keeper = { look: "bearded", skin: "tan", photo: "" } } = useStaging();
  const lamp = wicked ? "#ff3b4e" : "#7ff5f0";
  return (
    <Player {...part} who="engineer" width={120}>
      <path d="M-54-140h48v116h-48ZM6-140h48v116H6Z" fill={suit} />
      <path d="M-4 0h-68q0-36 20-36H-4ZM4 0h68q0-36-20-36H4Z" fill="#4a5280" />
      <path d="M-58-298H58Q92-200 62-122H-62Q-92-200-58-298Z" fill={suit} />
      <path d="M-70-150H70l-6 26H-64Z" fill="#4a5280" />
      <path d="M-14-152h28v30h-28ZM-46-92h32v26h-32ZM14-92h32v26H14Z" fill="#8d96c4" stroke-width="3" />
      <path d="M-34-236h68v50h-68Z" fill="#232a55" />
      <path d="M-18-211h.1M0-211h.1M18-211h.1" stroke={lamp} stroke-width="11" />
      <path d="M58-298Q92-200 62-122h-8v86H32v-90Q62-200 34-298Z" {...SHADE} />
      <ellipse cy="-298" rx="70" ry="20" fill="#8d96c4" />
      <Arms
        {...part}
        x={66}
        y={-268}
        sleeves={[suit, "#8d96c4"]}
        hands={[CAST_SKINS[keeper.skin] as string, "#c9d0f2"]}
      />
      <Head costume={keeper} hair="#dfe3f5">
        <Face {...part} y={-371} brows="#dfe3f5" scowl={wicked}>
          <circle cx="27" cy="-3" r="21" fill={wicked ? "#3a3247" : "#8d96c4"} />
          <circle cx="27" cy="-3" r="10" fill={lamp} stroke-width="3" />
          <Put x={27} y={-3}>
            <Glow colour={lamp} r={wicked ? 70 : 36} />
          </Put>
        </Face>
      </Head>
    </Player>
  );
}

/** Short hair, bunches, curls and a bob: what lies behind the face, and what lies over it. */
const CADET_HAIR = [
  ["M-37-130a37 40 0 0 1 74 0Z", "M-35-138q2-28 35-28t35 28q-12-4-18-14-24 12-52 14Z"],
  ["M-36-146a15 17 0 1 0 0 22h72a15 17 0 1 0 0-22Z", "M-36-132q0-34 36-34t36 34Q12-138 0-154q-12 16-36 22Z"],
  [
    "M-34-114a14 14 0 0 1-10-24 15 15 0 0 1 10-24 18 18 0 0 1 34-8 18 18 0 0 1 34 8 15 15 0 0 1 10 24 14 14 0 0 1-10 24Z",
    "M-32-144q8-22 32-22t32 22q-32-14-64 0Z",
  ],
  ["M-40-132a40 38 0 0 1 80 0q0 14 6 22h-92q6-8 6-22Z", "M-35-140q4-26 35-26t35 26q-36-2-46-14-8 12-24 14Z"],
] as const;

/** Striped in colours of its own, small and askew, so that it is a party hat whatever the team's colour. */
function PartyHat({ colour, turn }: { colour: string; turn: number }) {
  const cone = "M-19 0 0-48 19 0Q0 8-19 0Z";
  return (
    <g transform={`translate(0 -130) rotate(${turn}) translate(0 -35)`} stroke-width="3">
      <path d={cone} fill={colour} />
      <path d="m-17-4 28-16 3 8-25 15ZM-8-28l13-8 3 7-19 11Z" fill="#ffd23f" stroke="none" />
      <path d="m-14-12 23-14 2 5-28 16ZM-2 4l17-11 3 7Z" fill="#ff4fa3" stroke="none" />
      <path d={cone} fill="none" />
      <path
        d="M-5-58a5 5 0 0 1 10 0 5 5 0 0 1 3 9 5 5 0 0 1-8 5 5 5 0 0 1-8-5 5 5 0 0 1 3-9Z"
        fill="#ff4fa3"
        stroke-width="2"
      />
      <path d="M-18 1Q0 9 18 1" fill="none" stroke="#3fe0d0" stroke-width="8" stroke-dasharray="0 7.4" />
    </g>
  );
}

/** Someone in trousers, a team's T-shirt and a party hat, 230 tall. `who` decides how they look. */
export function Cadet({ team, who, ...part }: Part & { team: TeamInfo; who: string }) {
  const random = seeded(who);
  const any = <T,>(choices: readonly T[]) => choices[Math.floor(random() * choices.length)] as T;
  const [skin, hair, trousers, [behind, over]] = [any(SKINS), any(HAIRS), any(TROUSERS), any(CADET_HAIR)];
  return (
    <g style={teamStyle(team)}>
      <Player {...part} who={who} width={50} line={3.5}>
        <path d="M-23-52h46v42H4L0-36-4-10h-19Z" fill={trousers} />
        <path d="M-3 0h-29q0-13 12-13H-3ZM3 0h29q0-13-12-13H3Z" fill="#f2f4ff" />
        <path d="M-18-100h36q9 2 9 14v40h-54v-40q0-12 9-14Z" fill={team.colour} />
        <path d="M16-100q11 2 11 14v40h-4v33h-9Z" {...SHADE} />
        <g stroke="none" style={{ color: "var(--team-ink)" }}>
          <EmblemShape emblem={team.emblem} y={-70} size={30} />
        </g>
        <Arms {...part} x={28} y={-88} scale={0.42} sleeves={[team.colour, team.colour]} hands={[skin, skin]} bare />
        <g class="cast-head">
          <path d={behind} fill={hair} />
          <ellipse cy="-129" rx="34" ry="33" fill={skin} />
          <path d="M16-158a34 33 0 1 1-32 58q48-4 32-58Z" {...SHADE} />
          <path d={over} fill={hair} />
          <Face {...part} y={-127} scale={0.45} brows={hair} />
          <PartyHat colour={team.colour} turn={any([-20, -14, 14, 20])} />
        </g>
      </Player>
    </g>
  );
}
