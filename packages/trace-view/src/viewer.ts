/** The viewer for a page of your own. It needs a browser. */
import type { RunEvent } from "@ain/spec/model";
import { h, render } from "preact";
import { App } from "./panels/app.js";
import { adoptStyles } from "./parts/adopt-styles.js";
import { recordingOf } from "./run/recording.js";

export interface MountedViewer {
  /** Gives the viewer the keyboard. */
  focus(): void;
  unmount(): void;
}

/** Shows a run in `element`, in place of any run that it showed before. Give the element a height. */
export function mountViewer(element: HTMLElement, events: Iterable<RunEvent>): MountedViewer {
  const recording = recordingOf([...events]);
  const unmount = (): void => render(null, element);
  adoptStyles();
  unmount();
  render(h(App, { recording }), element);
  return { focus: () => element.querySelector<HTMLElement>(".ain-viewer")?.focus(), unmount };
}
