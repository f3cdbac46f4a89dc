import type { KindClock } from "../driver/kind-runner.js";
import { OwnWork } from "./own-work.js";

export const nodeTimers: KindClock = {
  defer: (task) => void setImmediate(task),
  setTimer(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
  watchOwnWork: () => new OwnWork(),
};
