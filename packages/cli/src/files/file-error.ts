import { commonError } from "@ain/cli-errors";
import { ainError, type CodedError } from "@ain/spec/model";

export function readError(cause: unknown, path: string): CodedError {
  const { code, message } = cause as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return ainError("file_not_found", `${path} does not exist`);
  return ainError(
    "invalid_argument",
    code === "EISDIR" ? `${path} is a folder` : `cannot read ${path}: ${message}`,
    {
      fix: "Name a file that you can read.",
    },
  );
}

export function writeError(cause: unknown, path: string): CodedError {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  const text = `cannot write ${path}: ${message}`;
  return ["EISDIR", "ENOTDIR", "EEXIST", "ENAMETOOLONG"].includes(code)
    ? ainError("invalid_argument", text, { fix: "Choose another path." })
    : commonError("output_failed", text);
}
