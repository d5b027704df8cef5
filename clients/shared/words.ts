// The page's language. The server puts a screen's translations in its page, and sends a twist's with its script.
import { type ComponentChildren, h } from "preact";

type Translations = Record<string, string[]>;
/** `meaning` comes first, and tells a translator which sense of a short word is meant. `count` picks the plural form. */
type Facts<T> = Record<string, T>;
type Plain = string | number | undefined;

const given = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
const translations = new Map<string, string[]>(Object.entries(given.translations ?? {}));
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[A-Za-z\u00c0-\u058f]|[-+−–×/=] ?\d/;

export const language = document.documentElement.lang;
export const backwards = document.documentElement.dir === "rtl";

/** That of its first letter, or the page's if it has none. */
export function directionOf(words: string): "rtl" | "ltr" {
  const letter = /\p{L}/u.exec(words)?.[0];
  return (letter ? RIGHT_TO_LEFT.test(letter) : backwards) ? "rtl" : "ltr";
}

export function addTranslations(more: Translations = {}): void {
  for (const [key, forms] of Object.entries(more)) translations.set(key, forms);
}

/** Reloads the page in that language, unless it is in it already. */
export function showIn(code?: string): void {
  const address = new URL(location.href);
  if (!code || code === language || code === address.searchParams.get("language")) return;
  address.searchParams.set("language", code);
  location.replace(address);
}

function formFor(count: number, forms: string[]): string {
  const whole = Number.isInteger(count) ? Math.abs(count) : 5;
  const form = given.plural_forms?.[whole < 200 ? whole : 100 + (whole % 100)] ?? +(count !== 1);
  return forms[form] ?? (forms[0] as string);
}

/** Words and facts by turns. */
function pieces<T>(text: string, plural?: string | Facts<T>, more?: Facts<T>): (string | T)[] {
  const facts = (typeof plural === "string" ? more : plural) ?? {};
  const count = Number(facts.count ?? 1);
  const forms = translations.get(facts.meaning ? `${facts.meaning}\x04${text}` : text);
  const line = forms ? formFor(count, forms) : typeof plural === "string" && count !== 1 ? plural : text;
  return line.split(/\{([^{}]*)\}/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const [name = "", ...choices] = piece.split("|");
    const fact = facts[name] ?? "";
    if (!choices.length) return fact;
    if (typeof fact !== "number") return choices[0] as string;
    const choice = choices.length === 2 ? choices[+(fact !== 1)] : formFor(fact, choices);
    return (choice as string).replace("#", String(fact));
  });
}

/** A whole sentence or label. A fact that runs the other way is isolated, so that it reorders nothing else. */
export function tr(text: string, facts?: Facts<Plain>): string;
export function tr(text: string, plural: string, facts: Facts<Plain> & { count: number }): string;
export function tr(text: string, plural?: string | Facts<Plain>, facts?: Facts<Plain>): string {
  const against = backwards ? LEFT_TO_RIGHT : RIGHT_TO_LEFT;
  let mark = "";
  const shown = pieces(text, plural, facts).map((piece, at) => {
    if (at % 2 === 0 || !against.test(String(piece))) return piece;
    // It tells dir="auto" which way the sentence runs, even if it begins with the fact.
    mark = backwards ? "\u200f" : "\u200e";
    return `\u2068${piece}\u2069`;
  });
  return mark + shown.join("");
}

/** The same, for a sentence with elements in it, such as a team's tag. */
export function rich(text: string, facts: Facts<ComponentChildren>): ComponentChildren;
export function rich(text: string, plural: string, facts: Facts<ComponentChildren>): ComponentChildren;
export function rich(text: string, plural: string | Facts<ComponentChildren>, facts?: Facts<ComponentChildren>) {
  return pieces(text, plural, facts).map((piece, at) =>
    at % 2 && typeof piece === "string" ? h("bdi", null, piece) : piece,
  );
}

/** "A, B and C". */
export function listed(names: string[]): string {
  const last = names[names.length - 1] ?? "";
  if (names.length < 2) return last;
  const most = names
    .slice(0, -1)
    .reduce((earlier, next) => tr("{earlier}, {next}", { meaning: "list", earlier, next }));
  return tr("{most} and {last}", { most, last });
}
