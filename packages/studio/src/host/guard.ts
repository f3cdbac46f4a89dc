/** Keeps other web pages, and other users of the machine, from driving the studio. */
import { createHash, timingSafeEqual } from "node:crypto";
import { ainError, type CodedError } from "@ain/spec/model";

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** A page can point a name of its own at loopback, and would then share our origin but for its `Host`. */
export function refuseStranger({ headers }: Request): CodedError | undefined {
  const host = headers.get("host") ?? "";
  const isOwn =
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    [null, `http://${host}`].includes(headers.get("origin"));
  if (isOwn) return undefined;
  return ainError("forbidden", "the studio answers only its own page", {
    fix: "Open the link that `ain dev` printed.",
  });
}

/** The token goes in a header, since a cookie would be sent to every other port of this host too. */
export function hasToken({ headers }: Request, token: string): boolean {
  return timingSafeEqual(digestOf(headers.get("authorization") ?? ""), digestOf(`Bearer ${token}`));
}
