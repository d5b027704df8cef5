import { after, Put } from "../../shared/art/stagecraft";
import { seeded } from "../../shared/art/texture";
import { Light } from "../../shared/battle/Vista";

const SECTIONS = [
  {
    hull: "M-770 10-640-95-420-130-300-135-275-70-310-20-270 40-295 125-560 115Z",
    keel: "M-730 30-560 115-295 125-274 52Z",
    torn: "M-300-135-275-70-310-20-270 40-295 125",
    turrets: [
      { x: -570, y: -106 },
      { x: -400, y: -130 },
    ],
  },
  {
    hull: "M-245-140-120-150-90-250 60-250 95-150 250-150 225-80 265-20 230 50 250 140-255 135-228 45-268-18-232-72Z",
    keel: "M-228 45 230 50 250 140-255 135Z",
    torn: "M250-150 225-80 265-20 230 50 250 140M-255 135-228 45-268-18-232-72-245-140",
    turrets: [
      { x: -175, y: -145 },
      { x: 185, y: -150 },
    ],
  },
  {
    hull: "M300-150 560-175 640-120H750V-50H690V40H750V115H640L560 170 298 140 278 52 312-20 272-82Z",
    keel: "M278 52H750V115H640L560 170 298 140Z",
    torn: "M298 140 278 52 312-20 272-82 300-150",
    turrets: [{ x: 470, y: -166 }],
  },
];
const [PLATE, EDGE, SHADOW] = ["#4a5799", "#a3afe6", "#1b2350"];

function Scrap() {
  const random = seeded("scrap");
  return (
    <g>
      {Array.from({ length: 24 }, (_, piece) => (
        <Put
          key={piece}
          x={(piece % 2 ? 275 : -275) + (random() - 0.5) * 330}
          y={(piece % 4 < 2 ? 1 : -1.25) * (160 + random() * 70)}
          turn={random() * 360}
          scale={0.6 + random()}
        >
          {piece % 3 ? (
            <path d="M-12-8 14-11 7 10-9 6Z" fill={PLATE} stroke={EDGE} stroke-width="2" />
          ) : (
            <path d="M-11-11h22v22h-22ZM-11-11 11 11" fill="#ffd866" stroke="#8a6400" stroke-width="3" />
          )}
        </Put>
      ))}
    </g>
  );
}

/** A warship broken in three and spilling its cargo, 1600 across. */
export function Wreck({ still }: { still?: boolean }) {
  return (
    <g stroke-linejoin="round">
      <linearGradient id="wreck-hull" x2="0.08" y2="1">
        <stop stop-color="#e6ebff" />
        <stop offset="0.3" stop-color="#7380c4" />
        <stop offset="0.65" stop-color="#2b3572" />
        <stop offset="1" stop-color="#0d1230" />
      </linearGradient>
      {[-265, 265].map((x) => (
        <Light key={x} x={x} r={210} ry={330} colour="#ff7a2e" hot />
      ))}
      <Scrap />
      {SECTIONS.map(({ hull, keel, torn, turrets }, at) => (
        <g key={hull} transform={`rotate(${(at - 1) * -3})`}>
          <g class={still ? undefined : "float"} style={after(at * -1.1)}>
            {turrets.map((turret) => (
              <Put key={turret.x} {...turret}>
                <path d="M0-14-62-52M10-22-48-60" stroke={EDGE} stroke-width="7" />
                <circle r="34" fill="url(#wreck-hull)" />
              </Put>
            ))}
            <path d={hull} fill="url(#wreck-hull)" stroke={EDGE} stroke-width="1.5" />
            <path d={keel} fill={SHADOW} opacity="0.5" />
            <g fill="none">
              <path d={torn} stroke="#ff5a1e" stroke-width="9" />
              <path d={torn} stroke="#fff2b0" stroke-width="3" />
            </g>
            <g transform={`translate(${at * 475 - 475} 0)`} fill="none">
              <path d="M-170 4H175" stroke={SHADOW} stroke-width="185" stroke-dasharray="2 55" opacity="0.6" />
              <path d="M-170-78H175M-190-28H180M-190 44H180" stroke={SHADOW} stroke-width="2" />
              <path d="M-130-55H140M-110 80H140" stroke={SHADOW} stroke-width="14" stroke-dasharray="5 4" />
              <path d="M-170-6H170M-150 22H150" stroke="#ffd866" stroke-width="6" stroke-dasharray="8 6 8 6 8 34" />
              {at === 1 && (
                <>
                  <path d="M-76-208H52" stroke="#5ff2f0" stroke-width="20" stroke-dasharray="26 8" />
                  <path d="M-15-250v-50l38-26" stroke={EDGE} stroke-width="7" />
                  <circle r="52" cy="8" fill={SHADOW} stroke={EDGE} stroke-width="4" />
                  <g class={still ? undefined : "throb"}>
                    <Light y={8} r={130} colour="#5ff2f0" hot />
                  </g>
                </>
              )}
            </g>
          </g>
        </g>
      ))}
    </g>
  );
}
