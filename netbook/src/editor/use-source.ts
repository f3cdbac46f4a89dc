import { useCallback, useState } from "preact/hooks";
import { attempt } from "../attempt.js";

export interface Source {
  readonly original: string;
  readonly text: string;
  readonly setText: (text: string) => void;
}

/** An example's text, with the reader's edits. The tab keeps those, unless the browser refuses it storage. */
export function useSource(original: string): Source {
  const key = `${location.pathname}\n${original}`;
  const [text, setShown] = useState(() => attempt(() => sessionStorage.getItem(key)).value ?? original);
  const setText = useCallback(
    (edited: string): void => {
      attempt(() => sessionStorage.setItem(key, edited));
      setShown(edited);
    },
    [key],
  );
  return { original, text, setText };
}
