import { isList, isRecord, type Json, type JsonObject } from "@ain/spec/model";

/** Part of the format: writer and reader must agree on which values get a number. */
const LARGE_SIZE = 200;

/** Counts characters, and eight for each value. It stops at the threshold, so a long history costs no more. */
export function isLarge(value: Json | undefined): boolean {
  return roomAfter(value, LARGE_SIZE) <= 0;
}

function roomAfter(value: Json | undefined, room: number): number {
  if (typeof value === "string") return room - 8 - value.length;
  let left = room - 8;
  if (typeof value !== "object" || value === null) return left;
  if (isList(value)) {
    for (let i = 0; i < value.length && left > 0; i++) left = roomAfter(value[i], left);
    return left;
  }
  for (const key in value) {
    if (left <= 0) break;
    if (value[key] !== undefined) left = roomAfter(value[key], left - key.length);
  }
  return left;
}

/** The keys that JSON would keep. */
export function keysOf(record: JsonObject): string[] {
  return Object.keys(record).filter((key) => record[key] !== undefined);
}

/** Equal as JSON text, so the order of keys counts. */
export function sameJson(left: Json | undefined, right: Json | undefined): boolean {
  if (left === right) return true;
  if (isList(left)) {
    if (!isList(right) || left.length !== right.length) return false;
    for (let i = left.length - 1; i >= 0; i--) if (!sameJson(left[i], right[i])) return false;
    return true;
  }
  if (!isRecord(left) || !isRecord(right)) return false;
  const keys = Object.keys(left);
  const others = Object.keys(right);
  return (
    keys.length === others.length &&
    keys.every((key, i) => key === others[i] && sameJson(left[key], right[key]))
  );
}

const SAMPLE = 48;

const mix = (hash: number, next: number): number => (Math.imul(hash, 0x01000193) + next) & 0x3fffffff;

/** A hash of a sample of the value. It only proposes candidates: a collision costs bytes, never truth. */
export function fingerprint(value: Json | undefined, depth = 3): number {
  if (typeof value === "string") return textFingerprint(value);
  if (typeof value === "number") return (value * 1009) >> 0;
  if (typeof value !== "object" || value === null || depth === 0) return value ? 1 : 0;
  if (isList(value)) return mix(value.length, fingerprint(value.at(-1), depth - 1));
  let hash = 2;
  for (const key in value) hash = mix(hash ^ key.length, fingerprint(value[key], depth - 1));
  return hash;
}

function textFingerprint(text: string): number {
  const { length } = text;
  const stride = Math.ceil(length / SAMPLE);
  let hash = length;
  for (let i = 0; i < length; i += i < SAMPLE ? 1 : stride) hash = mix(hash, text.charCodeAt(i));
  for (let i = Math.max(SAMPLE, length - SAMPLE); i < length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}
