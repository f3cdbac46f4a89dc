/** The script of a worker, which does one job. */
import { thrownMessage } from "@ain/spec/model";
import { mockRun, replay, resume } from "./flows/mock-host.js";
import { compareOrders } from "./nets/reduction.js";

const jobs = { mockRun, replay, resume, compareOrders };
export type Jobs = typeof jobs;

self.onmessage = async ({ data: { name, args } }: MessageEvent<{ name: keyof Jobs; args: unknown[] }>) => {
  try {
    postMessage({ value: await Reflect.apply(jobs[name], undefined, args) });
  } catch (error) {
    postMessage({ problem: thrownMessage(error) });
  }
};
