import { TURN } from "../../shared/art/geometry";
import { after } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import { Photo } from "../../shared/pieces/Photo";

/** The children's own builds, in a ring round the fortress. Past `most`, they are picked from the whole evening. */
export function WarMachines({ most, delay = 0 }: { most: number; delay?: number }) {
  const gallery = useSection("gallery") ?? [];
  const count = Math.min(most, gallery.length);
  const machines = Array.from({ length: count }, (_, at) => gallery[Math.floor((at * gallery.length) / count)]);
  return (
    <div class={count > 6 ? "cover war-machines many" : "cover war-machines"}>
      {machines.map((build, at) => {
        // Half go on each flank.
        const rank = (Math.floor(at / 2) + 0.5) / Math.ceil((count - (at % 2)) / 2) - 0.5;
        const place = {
          left: `${50 + (at % 2 ? -1 : 1) * (16 + 23 * Math.cos(rank * TURN * 0.46))}%`,
          top: `${50 + rank * 96}%`,
        };
        return (
          build && (
            <figure key={build.id} class="war-machine stamp" style={{ ...place, ...after(delay + at * 0.35) }}>
              <Photo id={build.id} alt={build.what} />
            </figure>
          )
        );
      })}
    </div>
  );
}
