import { ainError, CodedError, thrownMessage } from "@ain/spec/model";

export function systemCode(error: unknown): unknown {
  return typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
}

/** Gives `undefined` if the action fails with one of these codes. */
export function unless<T>(codes: readonly unknown[], action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codes.includes(systemCode(error))) return undefined;
    throw error;
  }
}

export function storageError(cause: unknown, path: string, verb: "opened" | "written"): CodedError {
  if (cause instanceof CodedError) return cause;
  const code = systemCode(cause);
  if (verb === "opened" && (code === "ENOENT" || code === "ENOTDIR")) {
    return ainError("file_not_found", `${path} does not exist.`, { cause });
  }
  if (code === "EISDIR") return ainError("invalid_argument", `${path} is a folder, not a file.`, { cause });
  const full = code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG";
  const why = thrownMessage(cause);
  return ainError(full ? "disk_full" : "storage_failed", `${path} could not be ${verb}: ${why}`, { cause });
}
