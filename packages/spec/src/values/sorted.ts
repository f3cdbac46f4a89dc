/** How many of the first `length` ascending `values` are at most `limit`. */
export function countUpTo(values: ArrayLike<number>, limit: number, length = values.length): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
