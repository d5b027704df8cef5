import type { ComponentChildren } from "preact";
import "./theatre.css";

/** A strip of a twist's art for the tablet, 600 by 150 with (0, 0) in the middle. */
export function Vignette({ children }: { children: ComponentChildren }) {
  return (
    <svg class="vignette" viewBox="-300 -75 600 150" aria-hidden="true">
      {children}
    </svg>
  );
}
