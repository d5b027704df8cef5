// The pictures that turn the Station's keeper into the enemy.

import { Engineer, Inventor } from "../../shared/art/cast";
import { Earth } from "../../shared/art/Earth";
import { Lettering, worded } from "../../shared/art/Lettering";
import { Station } from "../../shared/art/Station";
import { tune } from "../../shared/art/sound";
import { Deck, Put, Rays } from "../../shared/art/stagecraft";
import { Crowd } from "../../shared/battle/Crowd";
import { Hit } from "../../shared/battle/Forces";
import { Light, Sprite, Vista } from "../../shared/battle/Vista";
import { usePlaying, useSection } from "../../shared/connection/seat";
import { useSound } from "../../shared/theatre/timing";
import { tr } from "../../shared/words";
import { Fortress, RED } from "./Fortress";
import { Villain } from "./Villain";
import { WarMachines } from "./WarMachines";

export const villainy = () => tune([-12, -9, -6, -18], 0.42, "sawtooth");

/** The evidence: the aliens' wreck or, in a game that had none, a radio signal. */
export function Discovery() {
  return (
    <Vista>
      {useSection("on_show")?.includes("alien-fleet") ? <Wreck /> : <Signal />}
      <Sprite x={-18} y={27} size={7} move="rises">
        <Inventor mood="fright" />
      </Sprite>
    </Vista>
  );
}

function Signal() {
  return (
    <>
      {[0, 1, 2].map((wave) => (
        <Sprite key={wave} x={19} y={5} size={10} move="fidler-wave" delay={-wave}>
          <path d="M-300-110a320 320 0 0 0 0 220" transform={`translate(${wave * 45})`} />
        </Sprite>
      ))}
      <Sprite x={19} y={5} size={17} move="looms">
        <Earth />
      </Sprite>
    </>
  );
}

const TORN_HULL =
  "m-440-200 150-90 120 50 160-70 190 60 130-30 330 90V420l-390-90-150 70-160-60-190 30-130-190 70-130Z";

function Wreck() {
  return (
    <>
      {[-25, -8, 22].map((x, at) => (
        <Sprite key={x} x={x} y={at === 1 ? 14 : -10} size={0.5 + at * 0.1} move="tumbles" delay={-at * 4}>
          <path d={TORN_HULL} fill="#4c3690" />
        </Sprite>
      ))}
      <Sprite x={11} y={1} size={4.3} turn={-6} move="looms">
        <linearGradient id="fidler-hull" x2="0.8" y2="1">
          <stop stop-color="#c9b3ff" />
          <stop offset="0.35" stop-color="#5d43a3" />
          <stop offset="1" stop-color="#120b2c" />
        </linearGradient>
        <linearGradient id="fidler-brass" x2="0.7" y2="1">
          <stop stop-color="#fffbe6" />
          <stop offset="1" stop-color="#d9a441" />
        </linearGradient>
        <Light x={-400} y={60} r={190} colour="#ff7a2e" hot />
        <Light x={-150} y={-250} r={130} colour="#ff7a2e" hot />
        <path d={TORN_HULL} fill="url(#fidler-hull)" stroke="#ff9a4d" stroke-width="5" stroke-linejoin="round" />
        <g fill="none" stroke="#120b2c">
          <path
            d="M-300-280q-50 320 20 630M-10-305q-30 300 20 660M390-255q40 300 10 620M-410-130H640M-420 250H640"
            stroke-width="4"
          />
          <path d="M-360-210H640M-380 272H640" stroke-width="9" stroke-linecap="round" stroke-dasharray="0 34" />
        </g>
        <rect x="-316" y="-164" width="660" height="376" rx="18" fill="#0a0618" opacity="0.6" />
        <rect x="-330" y="-180" width="660" height="376" rx="18" fill="url(#fidler-brass)" />
        <path
          d="M-300-150h.1M300-150h.1M-300 166h.1M300 166h.1"
          stroke="#6b4310"
          stroke-width="22"
          stroke-linecap="round"
        />
        <Put y={-48} scale={1.1}>
          <Earth />
        </Put>
        <Lettering wording={worded(tr("MADE ON EARTH"), 7.2)} x={0} y={126} size={76} look="fidler-plate" />
        <Put move="fidler-peel">
          <path d="M-340-190H350V215H-340Z" fill="url(#fidler-hull)" stroke="#0a0618" stroke-width="6" />
          <path d="M-260-60H260M-260 70H260" stroke="#2a2440" stroke-width="22" stroke-dasharray="50 30" />
        </Put>
      </Sprite>
    </>
  );
}

/** Seconds until the kindly face drops. */
const UNMASKED = 1.2;

export function Betrayal() {
  useSound(true, villainy, UNMASKED);
  return (
    <Vista>
      <Sprite x={20} y={-5} size={5} turn={12}>
        <Station />
      </Sprite>
      <Sprite y={-2} size={3.4} move="fade-in" delay={UNMASKED}>
        <Rays colour={RED} />
      </Sprite>
      <Sprite y={33} size={9} move="vanish" delay={UNMASKED}>
        <Engineer talking />
      </Sprite>
      <Sprite y={35} size={9.8} move="fidler-unmasked" delay={UNMASKED}>
        <Villain />
      </Sprite>
      <Hit x={2.6} y={-1.6} at={UNMASKED} size={4} />
      <Sprite x={-21} y={27} size={5} turn={-12} move="rises" delay={UNMASKED + 0.5}>
        <Inventor mood="fright" />
      </Sprite>
    </Vista>
  );
}

export function Arming() {
  return (
    <>
      <Vista>
        <Sprite y={1} size={10}>
          <Fortress arming />
        </Sprite>
        <Hit x={-0.6} y={0.4} at={3.1} size={3} />
      </Vista>
      <WarMachines most={10} delay={3} />
    </>
  );
}

export function Plea() {
  const teams = usePlaying();
  return (
    <Vista>
      <Sprite x={-21} y={3} size={14}>
        <Earth />
      </Sprite>
      <Sprite x={21} y={-6} size={5.6} move="looms">
        <Fortress />
      </Sprite>
      <Sprite y={15} size={4}>
        <Deck y={0} />
      </Sprite>
      <Crowd teams={teams} mood="fright" from={2} to={28} y={16} />
      <Sprite x={-7} y={24} size={7} move="rises">
        <Inventor talking />
      </Sprite>
    </Vista>
  );
}
