// Twists and modules bring their own scripts, which the view names only once they have begun.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { IconName } from "../art/Icon";
import type { Script } from "../wire";
import { addTranslations } from "../words";
import { useSection } from "./seat";

/**
 * The default export of clients/twists/NAME/index.tsx. Components read their seat with the hooks in seat.ts, and are
 * built from the pieces listed in art/README.md.
 */
export interface Twist {
  /** Projector, while it is playing: in place of the panel beside the map. Begin it with <SceneWords />. */
  Panel?: ComponentType;
  /** Projector, while it is playing: in place of both map and panel. It wins over `Panel` at the `stageSteps`. */
  Stage?: ComponentType;
  /** The steps at which `Stage` is used; without it, all. */
  stageSteps?: string[];
  /** Projector, always: a small addition to the panel between fights. */
  Status?: ComponentType;
  /** Every star map, always: SVG drawn over it, placed with `useGeometry`. */
  MapLayer?: ComponentType;
  /** Tablet, while it is playing: above the prompts in the yellow panel. It draws its own "custom" prompts. */
  Tablet?: ComponentType;
  /** Tablet, always: at the top of the yellow panel, unless an answer is due against the clock. */
  Notice?: ComponentType;
  /** Tablet, always: one more tab. */
  tab?: { label: string; icon: IconName; Content: ComponentType };
  /** Console, always: a card of its own. Return null when there is nothing to show. */
  Desk?: ComponentType;
  /** The whole screen of a seat whose page is "play". */
  Page?: ComponentType;
}

const RETRY_MS = 1000;
const loaded = new Map<string, Twist>();
const loading = new Map<string, Promise<void>>();

function loadStyle(href: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve, onerror: reject }),
    );
  });
}

async function load({ script, style, translations }: Script): Promise<void> {
  addTranslations(translations);
  // A browser remembers a failed import, so each retry needs a new address.
  for (let attempt = 0; !loaded.has(script); attempt++) {
    try {
      const [module] = await Promise.all([
        import(attempt ? `${script}?${attempt}` : script),
        style && loadStyle(style),
      ]);
      loaded.set(script, module.default);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** The twists and modules on show whose scripts have arrived, by name. */
export function useTwists(): Record<string, Twist> {
  const scripts = Object.entries(useSection("scripts") ?? {});
  const [, setArrived] = useState(0);
  useEffect(() => {
    for (const [, source] of scripts) {
      if (!loading.has(source.script)) loading.set(source.script, load(source));
      loading.get(source.script)?.then(() => setArrived(loaded.size));
    }
  });
  const arrived = scripts.filter(([, { script }]) => loaded.has(script));
  return Object.fromEntries(arrived.map(([name, { script }]) => [name, loaded.get(script) as Twist]));
}
