/** The keys that a JSON Pointer leads through. `decode` undoes an outer escaping, such as a URI fragment's. */
export function pointerKeys(pointer: string, decode = (step: string): string => step): string[] {
  const steps = pointer.split("/").slice(1);
  return steps.map((step) => decode(step).replaceAll("~1", "/").replaceAll("~0", "~"));
}
