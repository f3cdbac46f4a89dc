import { commonError } from "@ain/cli-errors";
import { ainError, type CodedError } from "@ain/spec/model";

export function writeError(cause: unknown, path: string): CodedError {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  const text = `cannot write ${path}: ${message}`;
  return ["EISDIR", "ENOTDIR", "EEXIST", "ENAMETOOLONG"].includes(code)
    ? ainError("invalid_argument", text, { fix: "Choose another path." })
    : commonError("output_failed", text);
}
