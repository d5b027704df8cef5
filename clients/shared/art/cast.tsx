// The story's people, for use inside a drawing. Each stands with its feet on (0, 0).
import type { ComponentChildren } from "preact";
import type { Costume, TeamInfo } from "../wire";
import { teamStyle } from "./colour";
import { EmblemShape } from "./Emblem";
import { useStaging } from "./staging";
import { seeded } from "./texture";

const OUTLINE = {
  stroke: "#10142e",
  "stroke-width": 5,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;
const SKINS = ["#ffd9b8", "#e8b184", "#b97a4e", "#8a5634", "#f3c49b"];
const HAIRS = ["#2c1b12", "#7a3f1a", "#d9a13b", "#16161f", "#b4471f"];

function Arm({ d, hand: [x, y], sleeve, skin }: { d: string; hand: [number, number]; sleeve: string; skin: string }) {
  return (
    <>
      <path d={d} fill="none" stroke-width="42" />
      <path d={d} fill="none" stroke={sleeve} stroke-width="32" />
      <circle cx={x} cy={y} r="19" fill={skin} />
    </>
  );
}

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
      <>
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
      </>
    );
  }
  return (
    <>
      <path d={behind} fill={hair} />
      <ellipse cy="-371" rx="67" ry="72" fill={CAST_SKINS[costume.skin]} />
      <path d={over} fill={hair} />
      {children}
    </>
  );
}

/** The inventor, 500 tall. */
export function Inventor({ alarmed }: { alarmed?: boolean }) {
  const { hero = { look: "spiky", skin: "light", photo: "" } } = useStaging();
  const skin = CAST_SKINS[hero.skin] as string;
  return (
    <g {...OUTLINE}>
      <path d="M-44-130h38v112h-38ZM6-130h38v112H6Z" fill="#38508f" />
      <path d="M-6 0h-62q0-26 26-26H-6ZM6 0h62q0-26-26-26H6Z" fill="#e2503f" />
      <Arm
        d={alarmed ? "M-52-275-112-310-128-380" : "M-52-275-104-222-70-175"}
        hand={alarmed ? [-130, -392] : [-64, -170]}
        sleeve="#eef1ff"
        skin={skin}
      />
      <Arm d="M52-275 114-305 134-375" hand={[137, -388]} sleeve="#eef1ff" skin={skin} />
      <path d="M-52-300H52L78-105H-78Z" fill="#eef1ff" />
      <path d="M-24-300h48l-8 195h-32Z" fill="#27b8a6" />
      <path d="M0-288l-26-13v26l52-26v26Z" fill="#e2503f" />
      <path d="M36-205h26v30H36Z" fill="#c9d0f2" />
      <Head costume={hero} hair="#a5521f">
        <path d="M-66-412q66-22 132 0" fill="none" stroke-width="14" />
        {[-27, 27].map((x) => (
          <g key={x}>
            <circle cx={x} cy="-424" r="21" fill="#7ff5f0" />
            <ellipse cx={x} cy="-372" rx="14" ry={alarmed ? 19 : 15} fill="#fff" stroke-width="3" />
            <circle cx={x + 3} cy="-372" r="4" />
          </g>
        ))}
        {alarmed ? (
          <ellipse cy="-326" rx="14" ry="17" fill="#7d1f2b" />
        ) : (
          <path d="M-30-340q30 8 60 0-6 28-30 28t-30-28Z" fill="#fff" />
        )}
      </Head>
    </g>
  );
}

const KINDLY_FACE = (
  <>
    <path d="M-42-372q14-16 28 0" fill="none" />
    <path d="M-48-396q16-14 34-6" fill="none" stroke="#dfe3f5" stroke-width="9" />
    <circle cx="28" cy="-376" r="22" fill="#8d96c4" />
    <circle cx="28" cy="-376" r="11" fill="#7ff5f0" stroke-width="3" />
    <path d="M-20-320q20 16 40 0" fill="none" />
  </>
);

/** The Station's old engineer, 460 tall. */
export function Engineer({ suit = "#d9822b", face = KINDLY_FACE }: { suit?: string; face?: ComponentChildren }) {
  const { keeper = { look: "bearded", skin: "tan", photo: "" } } = useStaging();
  const skin = CAST_SKINS[keeper.skin] as string;
  return (
    <g {...OUTLINE}>
      <path d="M-54-140h48v116h-48ZM6-140h48v116H6Z" fill={suit} />
      <path d="M-4 0h-68q0-36 20-36H-4ZM4 0h68q0-36-20-36H4Z" fill="#4a5280" />
      <Arm d="M-60-270-122-232-172-268" hand={[-182, -276]} sleeve={suit} skin={skin} />
      <Arm d="M60-270 108-215 98-160" hand={[96, -148]} sleeve="#8d96c4" skin="#c9d0f2" />
      <path d="M-58-298H58Q92-200 62-122H-62Q-92-200-58-298Z" fill={suit} />
      <path d="M-70-150H70l-6 26H-64Z" fill="#4a5280" />
      <path d="M-34-236h68v50h-68Z" fill="#232a55" />
      <path d="M-18-211h.1M0-211h.1M18-211h.1" stroke="#7ff5f0" stroke-width="11" />
      <ellipse cy="-298" rx="70" ry="20" fill="#8d96c4" />
      <Head costume={keeper} hair="#dfe3f5">
        <ellipse cy="-352" rx="13" ry="11" fill={skin} stroke-width="3" />
        {face}
      </Head>
    </g>
  );
}

/** Someone in a team's shirt and party hat, 230 tall. `who` decides how they look. */
export function Cadet({ team, who }: { team: TeamInfo; who: string }) {
  const random = seeded(who);
  const [skin, hair] = [SKINS, HAIRS].map((shades) => shades[Math.floor(random() * shades.length)]);
  const raised = random() < 0.6 ? -122 : -48;
  return (
    <g {...OUTLINE} stroke-width="4" style={teamStyle(team)}>
      <path d="M-22-44h18V0h-24ZM22-44H4V0h24Z" fill="#38508f" />
      <path d={`M-24-88-52-122M24-88 52${raised}`} stroke={skin} stroke-width="15" />
      <path d="M-27-100h54l6 60h-66Z" fill={team.colour} />
      <path d={`M-41-135a41 43 0 0 1 82 0v${random() < 0.5 ? 38 : 6}h-82Z`} fill={hair} />
      <ellipse cy="-128" rx="34" ry="32" fill={skin} />
      <path d="M-25-166 0-226l25 60q-25 10-50 0Z" fill={team.colour} />
      <path d="M-12-134v3m24-3v3m-25 14q13 12 26 0" fill="none" />
      <g stroke="none" style={{ color: "var(--team-ink)" }}>
        <EmblemShape emblem={team.emblem} y={-68} size={32} />
      </g>
    </g>
  );
}
