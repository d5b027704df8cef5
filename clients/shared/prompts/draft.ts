// Half-made answers live outside the components, so they outlast a change of tab and can be shown in two places.

import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../connection/link";
import { useLink, useRedraw, useWatch } from "../connection/seat";
import type { Prompt } from "../wire";

const drafts = new WeakMap<Link, Map<string, unknown>>();
const listeners = new Set<() => void>();

function draftsOf(link: Link): Map<string, unknown> {
  const kept = drafts.get(link) ?? new Map();
  drafts.set(link, kept);
  return kept;
}

function changed(): void {
  for (const listener of [...listeners]) listener();
}

export const draftName = ({ key, round }: Prompt): string => `${key} ${round} `;

export function useDraft<T>(name: string, initial: T): [T, (value: T) => void] {
  const kept = draftsOf(useLink());
  const redraw = useRedraw();
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  const set = (value: T) => {
    kept.set(name, value);
    changed();
  };
  return [kept.has(name) ? (kept.get(name) as T) : initial, set];
}

/** The answer that stands for the prompt with this draft, if one does. */
export const useStanding = (name: string): unknown =>
  useWatch((link) => link.prompts().find((prompt) => prompt.given && draftName(prompt) === name)?.default);

/** Forget every draft whose name begins with this one. */
export function discard(link: Link, name: string): void {
  const kept = draftsOf(link);
  for (const other of [...kept.keys()]) if (other.startsWith(name)) kept.delete(other);
  changed();
}
