// Who stands where in a battle, and when each one fires and falls. Places are in ems from the middle of the screen.
import type { Point } from "../art/geometry";
import { FIGHTING } from "../theatre/duel";
import type { Duel } from "../wire";

export type SideIndex = 0 | 1;
export type Kind = "draw" | "narrow" | "rout" | "plain";

export const WORLDS = [
  { x: -29, y: 11, r: 17 },
  { x: 33, y: 5, r: 19 },
] as const;
/** Where a fleet comes out of the accelerator. */
export const GATE = { x: -17.5, y: -1 };
/** A shield's radius, in its planet's. */
export const SHIELD = 1.13;
export const SHOT_SECONDS = 0.3;

const ROUT_MARGIN = 4;
/** The attacker's, from the first to be filled. The lower ones are nearer, and so larger. */
const FORMATION = [
  [-8, 1],
  [-12, -4],
  [-13.5, 6],
  [-6, -6.5],
  [-16.5, 0.5],
  [-5, 6.8],
  [-11, -8.8],
  [-18, -5.8],
  [-3.6, -2.8],
  [-21, 6.5],
  [-16, -9.6],
  [-22.5, -2.4],
] as const;

interface Force extends Point {
  side: SideIndex;
  slot: number;
  size: number;
  /** When it is destroyed, in seconds. A survivor has none. */
  falls?: number;
  /** Where it flies to, at the last. */
  charges?: Point;
}

interface Shot {
  side: SideIndex;
  slot: number;
  from: Point;
  to: Point;
  lands: number;
}

interface Hit extends Point {
  at: number;
  size: number;
}

export function kindOf(attack: number, defence: number): Kind {
  const margin = Math.abs(attack - defence);
  return margin === 0 ? "draw" : margin === 1 ? "narrow" : margin >= ROUT_MARGIN ? "rout" : "plain";
}

/** One for each sticker. Too many are scaled down, and the stronger side still has more. */
export function countsOf(attack: number, defence: number): [number, number] {
  const most = Math.max(attack, defence);
  const room = FORMATION.length;
  const count = (value: number) => (most <= room ? value : Math.min(value, Math.floor((value * room) / most) || 1));
  return [count(attack), count(defence)];
}

/** The seconds between which the pairs cancel out. A rout is over at once; a close fight keeps its last pair waiting. */
const EXCHANGE: Record<Kind, [first: number, rest: number, last: number]> = {
  rout: [0.95, 1.2, 1.25],
  plain: [0.95, 1.8, 2],
  narrow: [0.9, 1.6, 2.35],
  draw: [0.9, 1.8, FIGHTING - 0.05],
};

export function planOf(attack: number, defence: number, result: Duel["result"]) {
  const kind = kindOf(attack, defence);
  const counts = countsOf(attack, defence);
  const pairs = Math.min(...counts);
  const [first, rest, last] = EXCHANGE[kind];
  // The side whose planet is under fire at the end.
  const besieged = result === "lost" ? 0 : 1;
  const world = WORLDS[besieged];
  const onShield = (y: number): Point => {
    const across = Math.sqrt((world.r * SHIELD) ** 2 - (y - world.y) ** 2);
    return { x: world.x + (besieged ? -across : across), y };
  };
  const place = (side: SideIndex, slot: number): Point => {
    const [x, y] = FORMATION[slot] ?? FORMATION[0];
    return side ? { x: -x, y: y * 0.92 - 0.9 } : { x, y };
  };
  const forces: Force[] = [];
  const shots: Shot[] = [];
  const hits: Hit[] = [];
  for (const side of [0, 1] as const) {
    const foe = side ? 0 : 1;
    for (let slot = 0; slot < counts[side]; slot++) {
      const from = place(side, slot);
      const force: Force = {
        ...from,
        side,
        slot,
        size: (1 + from.y * 0.035) * (Math.max(...counts) > 6 ? 0.95 : 1.25),
      };
      forces.push(force);
      // Opening fire, which goes wide.
      for (let lands = 0.72 + (slot % 3) * 0.1 + side * 0.05; lands < last - 0.3 && slot < 3; lands += 0.35) {
        const stillThere = counts[side] - 1 - slot >= pairs - 1 || lands < first + SHOT_SECONDS;
        if (stillThere)
          shots.push({ side, slot, from, to: { x: side ? -19 : 15, y: Math.sin(lands * 40 + slot) * 9 }, lands });
      }
      // The rear falls first, so that the survivors are the ones in front.
      const turn = counts[side] - 1 - slot;
      if (turn >= pairs) {
        if (pairs)
          shots.push({ side, slot, from, to: place(foe, slot % counts[foe]), lands: first + (slot % 5) * 0.07 });
        if (result === "held" && side) continue;
        // Attackers who win against a planet that cannot be taken go home.
        const goal = result === "held" ? WORLDS[0] : world;
        force.charges = { x: goal.x - Math.sign(goal.x) * 8, y: goal.y + from.y * 0.5 - 2 };
        for (let lands = last + 0.35 + (slot % 4) * 0.09; lands < FIGHTING; lands += 0.5) {
          const to = onShield(world.y * 0.4 + from.y * 0.6);
          shots.push({ side, slot, from, to, lands });
          if (slot < 3) hits.push({ ...to, at: lands, size: 0.8 });
        }
        continue;
      }
      const isLast = turn === pairs - 1;
      force.falls = isLast ? last : first + ((rest - first) * turn) / Math.max(1, pairs - 2);
      if (isLast && kind === "draw") {
        force.charges = { x: 0, y: 0 };
        if (side) hits.push({ ...force.charges, at: last, size: 2.6 });
      } else {
        shots.push({ side, slot, from, to: place(foe, counts[foe] - 1 - turn), lands: force.falls });
        hits.push({ ...from, at: force.falls, size: force.size * (isLast ? 1.3 : 0.9) });
      }
    }
  }
  const breach = onShield(world.y * 0.4);
  if (result !== "held") hits.push({ ...breach, at: FIGHTING, size: kind === "rout" ? 3.4 : 2.6 });
  else if (attack && attack < defence) {
    // The attacker's parting shot, for the shield to stop.
    const to = onShield(-4);
    shots.push({ side: 0, slot: 0, from: place(0, 0), to, lands: last + 0.25 });
    hits.push({ ...to, at: last + 0.25, size: 1 });
  }
  return { forces, shots, hits };
}
