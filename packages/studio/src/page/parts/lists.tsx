/** The parts of a list that is searched, filtered and paged through the address. */
import { showUsd } from "@ain/trace-view/parts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ListedRun } from "../../protocol.js";
import { Badge, shortId, When } from "../marks.js";
import { linkTo, linkWith, type Query, setQuery } from "../place.js";

const TYPING_MS = 250;

interface FilterProps {
  readonly name: string;
  readonly label: string;
  readonly query: Query;
}

export function TextFilter({ name, label, query }: FilterProps): VNode {
  const applied = query[name] ?? "";
  const [text, setText] = useState<string>();
  useEffect(() => {
    if (text === applied) setText(undefined);
    if (text === undefined || text === applied) return;
    const timer = setTimeout(() => setQuery({ [name]: text, cursor: undefined }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, applied]);
  return (
    <input
      type="search"
      name={name}
      aria-label={label}
      placeholder={label}
      value={text ?? applied}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
    />
  );
}

/** `options` are by value. */
export function ChoiceFilter({
  name,
  label,
  query,
  options,
}: FilterProps & { options: readonly (readonly [string, string])[] }): VNode {
  return (
    <select
      aria-label={label}
      value={query[name] ?? options[0]?.[0]}
      onChange={({ currentTarget }) => setQuery({ [name]: currentTarget.value, cursor: undefined })}
    >
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function Pager({ query, next }: { query: Query; next: string | undefined }): VNode | null {
  if (!query.cursor && !next) return null;
  return (
    <nav class="line pager" aria-label="Pages">
      {query.cursor && <a href={linkWith({ cursor: undefined })}>Newest</a>}
      {next && (
        <a class="aside" href={linkWith({ cursor: next })}>
          Older
        </a>
      )}
    </nav>
  );
}

interface RunTableProps {
  readonly runs: readonly ListedRun[];
  /** For the runs of one flow, which open in its page. */
  readonly chosen?: { readonly id: string | undefined };
}

export function RunTable({ runs, chosen }: RunTableProps): VNode {
  return (
    <table class="listing">
      <thead>
        <tr>
          <th>Run</th>
          <th>Status</th>
          {!chosen && <th>Flow</th>}
          <th class="wide minor">Input</th>
          <th class="amount minor">Cost</th>
          <th class="amount minor">Started</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ id, status, mode, flow, input, ledger, started_at }) => (
          <tr key={id} aria-current={chosen?.id === id}>
            <td>
              <a class="mono" href={chosen ? linkWith({ run: id }) : linkTo(["runs", id])}>
                {shortId(id)}
              </a>
            </td>
            <td>
              <Badge of={status} /> <Badge of={mode} />
            </td>
            {!chosen && <td>{flow}</td>}
            <td class="wide minor muted">{input}</td>
            <td class="amount minor">
              {ledger && `${showUsd(ledger.usd)}${ledger.unpriced_calls ? " + unpriced" : ""}`}
            </td>
            <td class="amount minor muted">
              <When iso={started_at} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
