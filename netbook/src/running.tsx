import type { VNode } from "preact";

export function Running({ onStop }: { onStop: () => void }): VNode {
  return (
    <div class="toolbar running">
      <span role="status">Running…</span>
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}
