import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";

const MOST_MARKS = 200;

/** What the reader is searching for, as a pattern with one group. */
export const Sought = createContext<RegExp | undefined>(undefined);

interface Props {
  readonly text: string;
  /** The part of the text to show. A match may reach beyond it. */
  readonly from?: number;
  readonly to?: number;
}

/** A text, with what is sought marked in it. */
export function Marked({ text, from = 0, to = text.length }: Props): VNode {
  const pattern = useContext(Sought);
  const pieces = pattern ? text.split(pattern, 2 * MOST_MARKS) : [];
  let reached = 0;
  const marked = pieces.map((piece, index) => {
    const shown = text.slice(Math.max(from, reached), Math.min(to, reached + piece.length));
    reached += piece.length;
    return index % 2 && shown ? <mark key={index}>{shown}</mark> : shown;
  });
  return (
    <>
      {marked}
      {text.slice(Math.max(from, reached), to)}
    </>
  );
}
