// How components read their seat. Each hook redraws its component only when what it returns changes.
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Operations, Prompt, PromptKey, Setting, TeamInfo, View } from "../wire";
import { type Link, PROMPT } from "./link";

export const LinkContext = createContext<Link>(undefined as never);

export const useLink = (): Link => useContext(LinkContext);

export const useRedraw = (): (() => void) => useReducer<number, void>((count) => count + 1, 0)[1];

const same = (a: unknown, b: unknown): boolean =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, n) => item === b[n]));

export function useWatch<T>(read: (link: Link) => T): T {
  const link = useLink();
  const redraw = useRedraw();
  const value = read(link);
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useLayoutEffect(
    () =>
      link.subscribe(() => {
        if (!same(latest.current.read(link), latest.current.value)) redraw();
      }),
    [link],
  );
  return value;
}

export const useSection = <Name extends keyof View>(name: Name): View[Name] => useWatch((link) => link.view[name]);

/** Every seat at a game has it, from its first view. */
export const useSetting = (): Setting => useSection("setting") as Setting;

/** The teams that hold planets: all but those that have merged into another. */
export const useEmpires = (): TeamInfo[] => useSetting().teams.filter(({ joined }) => !joined);

/** The teams that are playing now. */
export const usePlaying = (): TeamInfo[] => useEmpires().filter(({ resting }) => !resting);

/** Finds nothing for a missing id, or for "", which the server sends for no team. */
type TeamFinder = ((id: string) => TeamInfo) & ((id: string | undefined) => TeamInfo | undefined);

export function useTeams(): TeamFinder {
  const { teams } = useSetting();
  return (id) => teams.find((team) => team.id === id) as TeamInfo;
}

export const usePrompt = (key: PromptKey): Prompt | undefined =>
  useWatch((link) => link.view[PROMPT + key] as Prompt | undefined);

export const usePrompts = (place: NonNullable<Prompt["place"]>): Prompt[] =>
  useWatch((link) => link.prompts().filter((prompt) => (prompt.place ?? "main") === place));

/** True from the tap until the server has the answer. */
export const useSending = (prompt: Prompt): boolean => useWatch((link) => link.isSending(prompt.key));

/** The result of a request, asked again whenever its arguments or `when` change. A refusal is shown as a notice. */
export function useRequest<Name extends keyof Operations>(name: Name, args: Operations[Name]["args"], when?: unknown) {
  const link = useLink();
  const [result, setResult] = useState<Operations[Name]["result"]>();
  useEffect(() => void link.request(name, args).then(setResult, link.notify), [link, JSON.stringify(args), when]);
  return result;
}

/** Whole seconds until a game time, never below zero. Redraws as each second turns, and not while paused. */
export function useSecondsLeft(endsAt: number | undefined): number | undefined {
  const link = useLink();
  const redraw = useRedraw();
  const left = useWatch(() =>
    endsAt === undefined ? undefined : Math.max(0, Math.ceil((endsAt - link.now()) / 1000)),
  );
  const rate = useWatch(() => link.rate);
  useEffect(() => {
    if (!left || !rate || endsAt === undefined) return;
    const timer = setTimeout(redraw, (endsAt - (left - 1) * 1000 - link.now()) / rate + 5);
    return () => clearTimeout(timer);
  });
  return left;
}

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
