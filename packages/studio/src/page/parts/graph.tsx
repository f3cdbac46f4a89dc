import type { FlowSpec } from "@ain/spec/model";
import { FlowGraph, type Recording, recordingOf, sceneOf, usePlayer, useSize } from "@ain/trace-view/parts";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";

const directions = ["LR", "TB"] as const;

/** The viewer's graph, held at the run's last event or at the cause of its failure, and turned the way that fits best. */
export function RunGraph({
  recording,
  position = recording.opening,
}: {
  recording: Recording;
  position?: number;
}): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const player = usePlayer(recording);
  const { spec } = recording;
  const scenes = useMemo(
    () => directions.map((direction) => sceneOf(spec, { direction, focus: "", sent: new Map() })),
    [spec],
  );
  const [across = 1, down = 1] = scenes.map((scene) =>
    Math.min(1, width / scene.width, height / scene.height),
  );
  return (
    <div class="drawing" ref={frame} data-unrun={position < 0}>
      <FlowGraph
        recording={recording}
        player={{ ...player, position }}
        direction={down > across ? "TB" : "LR"}
      />
    </div>
  );
}

/** A flow that has not run is a recording with only a start. */
export function SpecGraph({ spec }: { spec: FlowSpec }): VNode {
  const recording = useMemo(
    () => recordingOf([{ type: "start", at: 0, format: 2, run_id: "", spec }]),
    [spec],
  );
  return <RunGraph recording={recording} position={-1} />;
}
