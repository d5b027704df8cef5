import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Icon, type IconName } from "../shared/art/Icon";
import { download } from "../shared/browser/download";
import type { Link } from "../shared/connection/link";
import { useLink } from "../shared/connection/seat";
import { tr } from "../shared/words";

export function duration(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (!hours) return tr("{minutes} min", { minutes });
  return minutes ? tr("{hours} h {minutes} min", { hours, minutes }) : tr("{hours} h", { hours });
}

export async function downloadScenario(link: Link, name: string): Promise<void> {
  const file = await (await link.fetch(`/scenarios/file?name=${encodeURIComponent(name)}`)).blob();
  download(file, file.type === "application/zip" ? name.replace(/\.toml$/, ".zip") : name);
}

export const replaced = <T,>(items: T[], at: number, change: Partial<T>): T[] =>
  items.map((item, index) => (index === at ? { ...item, ...change } : item));

interface ActionProps {
  run(): Promise<unknown>;
  look?: string;
  icon?: IconName;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that acts once however often it is tapped, and shows a refusal. */
export function Action({ run, look = "", icon, disabled, children }: ActionProps) {
  const link = useLink();
  const [busy, setBusy] = useState(false);
  const act = () => {
    setBusy(true);
    run()
      .catch(link.notify)
      .then(() => setBusy(false));
  };
  return (
    <Button look={look} disabled={busy || disabled} onClick={act} icon={icon}>
      {children}
    </Button>
  );
}

export function Delete({ run, warning }: { run(): Promise<unknown>; warning: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(!asking)}>
        {asking ? tr("Keep it") : tr("Delete")}
      </Button>
      {asking && (
        <div class="row wrap last-chance">
          <p class="danger grow">{warning}</p>
          <Action look="danger" run={run}>
            {tr("Delete for good")}
          </Action>
        </div>
      )}
    </>
  );
}

/** Sends a file to `path`. A refusal stays on show, because it may list many mistakes. */
const inSight = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

export function OpenFile({ path, label, onOpened }: { path: string; label: string; onOpened(id: string): unknown }) {
  const link = useLink();
  const [problem, setProblem] = useState("");
  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const reply = await link.fetch(`${path}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
      setProblem("");
      onOpened(await reply.text());
    } catch (refusal) {
      setProblem((refusal as Error).message);
    }
    input.value = "";
  }
  return (
    <>
      <label class="button quiet file-button">
        <Icon name="plus" /> {label}
        <input type="file" class="unseen" onChange={({ currentTarget }) => send(currentTarget)} />
      </label>
      {problem && (
        <p class="danger problems" role="alert" ref={inSight}>
          {problem}
        </p>
      )}
    </>
  );
}

interface StepperProps {
  /** What the two buttons are called. */
  fewer: string;
  more: string;
  value: number;
  /** The value with its unit. */
  shown?: string;
  step?: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ fewer, more, value, shown, step = 1, least, most, onChange }: StepperProps) {
  const button = (icon: IconName, label: string, to: number, end: number) => (
    <Button
      aria-label={label}
      disabled={value === end}
      onClick={() => onChange(Math.max(least, Math.min(most, to)))}
      icon={icon}
    />
  );
  return (
    <span class="host-stepper" dir="ltr">
      {button("minus", fewer, Math.ceil(value) - step, least)}
      <b dir="auto">{shown ?? value}</b>
      {button("plus", more, Math.floor(value) + step, most)}
    </span>
  );
}

export function OneOf<T>({ options, value, onChange }: { options: [T, string][]; value: T; onChange(to: T): void }) {
  return (
    <div class="row wrap one-of">
      {options.map(([option, label]) => (
        <Button key={label} aria-pressed={option === value} onClick={() => onChange(option)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

export function Fold({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }) {
  return (
    <details class="panel fold">
      <summary class="row">
        <span class="title">{title}</span> <span class="muted grow">{hint}</span>
        <Icon name="plus" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
