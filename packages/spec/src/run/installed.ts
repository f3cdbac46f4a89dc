import { ainError, thrownMessage } from "./errors.js";

/**
 * Loads a package that works only beside its own files, or is too large for every bundle to carry. A bundler
 * cannot follow a name that `load` takes as a variable. `load` is the caller's, so that the name is found from there.
 */
export async function importInstalled<Exports>(
  name: string,
  neededFor: string,
  load: (name: string) => Promise<Exports>,
  fix = "Leave the `@ain/*` packages out of the bundle, and install them beside it.",
): Promise<Exports> {
  try {
    return await load(name);
  } catch (cause) {
    throw ainError(
      "missing_package",
      `${neededFor} needs ${name}, which is not installed beside this code: ${thrownMessage(cause)}`,
      {
        fix,
        cause,
      },
    );
  }
}
