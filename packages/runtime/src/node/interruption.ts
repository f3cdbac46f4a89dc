import type { RunResult } from "@ain/spec/model";
import type { Driver } from "../driver/driver.js";

/** A service gives one signal to many runs. They share one listener, so that Node sees no leak. */
const listening = new WeakMap<AbortSignal, Set<Driver>>();

function driversOf(signal: AbortSignal): Set<Driver> {
  const known = listening.get(signal);
  if (known) return known;
  const drivers = new Set<Driver>();
  listening.set(signal, drivers);
  signal.addEventListener("abort", () => {
    for (const driver of drivers) driver.interrupt();
  });
  return drivers;
}

/** Calls `begin`, and interrupts the run when the signal aborts. One that has already starts nothing. */
export function driveUntil(
  signal: AbortSignal | undefined,
  driver: Driver,
  begin: () => void,
): Promise<RunResult> {
  if (signal) return driveInterruptibly(signal, driver, begin);
  begin();
  return driver.result;
}

async function driveInterruptibly(
  signal: AbortSignal,
  driver: Driver,
  begin: () => void,
): Promise<RunResult> {
  const drivers = driversOf(signal).add(driver);
  driver.isInterruptedAlready = signal.aborted;
  try {
    begin();
    return await driver.result;
  } finally {
    drivers.delete(driver);
  }
}
