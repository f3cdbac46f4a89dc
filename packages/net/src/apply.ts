import { ainError, type Json } from "@ain/spec/model";

export interface ApplyOptions {
  readonly signal?: AbortSignal;
  readonly workers?: number;
}

/** The normal form of the file's `net main(result, message)`, as JSON. */
export async function applyNet(path: string, _message: Json, _options: ApplyOptions = {}): Promise<Json> {
  throw ainError("net_failed", `${path} cannot be reduced: the reducer is not written yet`);
}
