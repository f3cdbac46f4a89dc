/**
 * 32-bit FNV-1a, signed. It tells texts apart and guards nothing. Pass an earlier hash to go on from it.
 * Idempotency keys and retry delays follow from it, so stored runs depend on its exact values.
 */
export function hashText(text: string, from = 0x811c9dc5): number {
  let hash = from;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}
