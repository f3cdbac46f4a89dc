import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key belongs to the control that has the focus, or to the browser. */
function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (key === "Escape") return false;
  return target.matches(key === " " ? "button, select, [type=search]" : "select, [type=search]");
}

/**
 * Keys act while `root` is the last part of the page that was used. They are read from the document, because
 * the focus falls back to it whenever a focused control goes away.
 */
export function useShortcuts(root: RefObject<HTMLElement>, shortcuts: ReadonlyMap<string, () => void>): void {
  const current = useRef(shortcuts);
  current.current = shortcuts;
  useLayoutEffect(() => {
    const listening = new AbortController();
    let inUse = false;
    const follow = ({ target }: Event): void => {
      inUse = target instanceof Node && root.current?.contains(target) === true;
    };
    const act = (event: KeyboardEvent): void => {
      const action = current.current.get(event.key);
      if (!inUse || !action || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("focusin", follow, listening);
    document.addEventListener("pointerdown", follow, listening);
    document.addEventListener("keydown", act, listening);
    return () => listening.abort();
  }, [root]);
}
