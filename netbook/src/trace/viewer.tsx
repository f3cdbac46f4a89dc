import type { RunEvent } from "@ain/spec/model";
import { mountViewer } from "@ain/trace-view/viewer";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../attempt.js";

export function Viewer({ events }: { events: readonly RunEvent[] }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const { value: viewer, problem } = attempt(() => mountViewer(element, events));
    setProblem(problem);
    return viewer?.unmount;
  }, [events]);
  return (
    <>
      {problem && <p class="problem">{problem}</p>}
      <div class="viewer" ref={frame} />
    </>
  );
}
