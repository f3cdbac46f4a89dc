export const increment = async ({ n }) => ({ n: n + 1 });

/** A few milliseconds of arithmetic. */
export async function crunch(seed) {
  let state = seed + 1;
  for (let round = 0; round < 3_000_000; round++) state = (Math.imul(state, 1_103_515_245) + 12_345) | 0;
  return state;
}
