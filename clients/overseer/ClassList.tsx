// A pasted list as a table: the host ticks its columns and drops rows, and sees the teams that would make.
import "./class-list.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useEmpires, useLink, useSection } from "../shared/connection/seat";
import type { Columns, Paste } from "../shared/wire";
import { rich, tr } from "../shared/words";
import { CrewLists } from "./CrewLists";
import { useReply } from "./request";

const toggled = (items: number[], item: number) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

function Tick({
  on,
  set,
  name,
  children,
}: {
  on?: boolean;
  set(on: boolean): void;
  name?: string;
  children: ComponentChildren;
}) {
  return (
    <label class="row tick-box">
      <input type="checkbox" aria-label={name} checked={!!on} onChange={() => set(!on)} />
      {children}
    </label>
  );
}

function ColumnTicks({ at, columns, onChange }: { at: number; columns: Columns; onChange(columns: Columns): void }) {
  const { names = [], team, age } = columns;
  const others = {
    ...columns,
    names: names.filter((column) => column !== at),
    team: team === at ? undefined : team,
    age: age === at ? undefined : age,
  };
  const tick = (role: string, on: boolean, ticked: Columns, order: number | false = false) => (
    <Tick
      name={tr("Column {number}: {heading}", { number: at + 1, heading: role })}
      on={on}
      set={() => onChange(on ? others : { ...others, ...ticked })}
    >
      {role} {order || ""}
    </Tick>
  );
  return (
    <>
      {tick(tr("Name"), names.includes(at), { names: [...names, at] }, names.length > 1 && names.indexOf(at) + 1)}
      {tick(tr("Team"), team === at, { team: at })}
      {tick(tr("Age"), age === at, { age: at })}
    </>
  );
}

interface TableProps {
  rows: string[][];
  columns: Columns;
  dropped: number[];
  change(changes: Partial<Paste>): void;
}

function Table({ rows, columns, dropped, change }: TableProps) {
  const first = rows[0] ?? [];
  const headings = columns.headings ? rows.findIndex((_, at) => !dropped.includes(at)) : -1;
  const read = [...(columns.names ?? []), columns.team, columns.age];
  // Once the headings are dropped, the first child must not take their place.
  const drop = (at: number) =>
    change({ dropped: toggled(dropped, at), ...(at === headings && { columns: { ...columns, headings: false } }) });
  return (
    <div class="class-list">
      <table>
        {first.length > 1 && (
          <thead>
            <tr>
              <td />
              {first.map((_, at) => (
                <th key={at}>
                  <ColumnTicks at={at} columns={columns} onChange={(columns) => change({ columns })} />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} class={dropped.includes(at) ? "dropped" : at === headings ? "headings" : ""}>
              <td>
                <Button
                  look="quiet"
                  aria-label={
                    dropped.includes(at)
                      ? tr("Bring back row {number}", { number: at + 1 })
                      : tr("Drop row {number}", { number: at + 1 })
                  }
                  onClick={() => drop(at)}
                  icon={dropped.includes(at) ? "undo" : "close"}
                />
              </td>
              {row.map((cell, column) => (
                <td key={column} class={read.includes(column) ? "read" : "muted"}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function named(all: string[]): ComponentChildren {
  const names = all.slice(0, 8).map((name, at) => [at > 0 && ", ", <bdi key={at}>{name}</bdi>]);
  return all.length > 8
    ? rich("{names} and {count} more", "{names} and {count} more", { names, count: all.length - 8 })
    : names;
}

function Dealt({ paste, change, onKept }: { paste: Paste; onKept(): void } & Pick<TableProps, "change">) {
  const link = useLink();
  const teams = useEmpires();
  const before = useSection("crews");
  const { result, problem } = useReply("read_names", paste, before);
  if (!result) return <p class="danger">{problem}</p>;
  const { crews, added, known, repeated, other_teams, ageless } = result;
  // Read again, because the preview may be a tap behind.
  const keep = () =>
    link
      .request("read_names", paste)
      .then(({ crews, added }) => (added ? link.request("keep_names", { crews }).then(onKept) : undefined))
      .catch(link.notify);
  return (
    <>
      {other_teams && (
        <div class="row wrap">
          {other_teams.map((word) => (
            <label key={word} class="field">
              <span>{rich("Which team is {word}?", { word })}</span>
              <select
                value={paste.teams?.[word] ?? ""}
                onChange={({ currentTarget }) => change({ teams: { ...paste.teams, [word]: currentTarget.value } })}
              >
                <option value="">{tr("Share them out", { meaning: "deal these children among the teams" })}</option>
                {teams.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
      <CrewLists crews={crews} before={before} />
      {known && (
        <div>
          <p class="muted">{rich("In a team already: {names}", { names: named(known) })}</p>
          <Tick on={paste.namesakes} set={(namesakes) => change({ namesakes })}>
            {known.length > 1
              ? tr("These are other children with the same names")
              : tr("This is another child of that name")}
          </Tick>
        </div>
      )}
      {repeated && <p class="warn">{rich("More than once: {names}", { names: named(repeated) })}</p>}
      {ageless && <p class="warn">{rich("No age in years for {names}", { names: named(ageless) })}</p>}
      <Button look="now" disabled={!added} onClick={keep}>
        {tr("Add {count} child", "Add {count} children", { count: added })}
      </Button>
    </>
  );
}

export function ClassList({ text, onKept }: { text: string; onKept(): void }) {
  const [paste, setPaste] = useState<Paste>({ text });
  const change = (changes: Partial<Paste>) => setPaste((was) => ({ ...was, ...changes }));
  const { dropped = [] } = paste;
  const { result, problem } = useReply("read_table", { text, dropped });
  if (!result) return <p class="danger">{problem}</p>;
  const columns = paste.columns ?? result.columns;
  const names = columns.names?.length ?? 0;
  const wide = (result.rows[0]?.length ?? 0) > 1;
  return (
    <>
      <p class={names ? "muted" : "highlight"}>
        {wide
          ? tr("Tick the column of names, or the first name and then the surname. No unticked column is kept.")
          : tr("One child on each line. Drop any row that is not a child.")}
      </p>
      <Table rows={result.rows} columns={columns} dropped={dropped} change={change} />
      <div class="row wrap">
        <Tick on={columns.headings} set={(headings) => change({ columns: { ...columns, headings } })}>
          {tr("The first row is headings")}
        </Tick>
        {names > 1 && (
          <Tick on={columns.side_by_side} set={(side_by_side) => change({ columns: { ...columns, side_by_side } })}>
            {tr("Each name column is a different child")}
          </Tick>
        )}
      </div>
      {names > 0 && <Dealt paste={paste} change={change} onKept={onKept} />}
    </>
  );
}
