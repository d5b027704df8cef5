import { useStaging } from "../shared/art/staging";
import { seeded } from "../shared/art/texture";

const random = seeded("stars");
const scatter = (count: number) =>
  Array.from({ length: count }, () => `M${Math.round(random() * 1600)} ${Math.round(random() * 1200)}h.1`).join("");
const MAGNITUDES = [scatter(260), scatter(80), scatter(18)];

/** The theme's own stars are sized for a tablet, and get lost on a wall. */
export function Stars() {
  const { backdrop } = useStaging();
  if (backdrop) return <img class="stars backdrop" src={backdrop} alt="" />;
  return (
    <svg class="stars" viewBox="0 0 1600 1200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {MAGNITUDES.map((d, brightness) => (
        <path key={brightness} d={d} stroke-width={1.4 + brightness} opacity={0.35 + brightness * 0.15} />
      ))}
    </svg>
  );
}
