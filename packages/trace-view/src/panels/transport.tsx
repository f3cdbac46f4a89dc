import type { VNode } from "preact";
import { IconButton } from "../parts/controls.js";
import { showCount } from "../run/wording.js";
import type { PanelProps } from "./player.js";

const speeds = [0.5, 1, 4, 30, 1000];

export function Transport({ recording: { events }, player }: PanelProps): VNode {
  const { position, playing } = player;
  return (
    <div class="transport">
      <IconButton icon="first" label="First event" shortcut="Home" onClick={() => player.step(-Infinity)} />
      <IconButton icon="previous" label="Step back" shortcut="←" onClick={() => player.step(-1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        shortcut="Space"
        onClick={player.toggle}
      />
      <IconButton icon="next" label="Step forward" shortcut="→" onClick={() => player.step(1)} />
      <IconButton icon="last" label="Last event" shortcut="End" onClick={() => player.step(Infinity)} />
      <input
        type="range"
        aria-label="Position"
        min={1}
        max={events.length}
        value={position + 1}
        onInput={(event) => player.select(event.currentTarget.valueAsNumber - 1)}
      />
      <span class="counter">
        {showCount(position + 1)} / {showCount(events.length)}
      </span>
      <select
        aria-label="Speed"
        value={player.speed}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
