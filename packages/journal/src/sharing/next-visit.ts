/** Only a long loop leaves its ids out, so that other journals can be searched by id. */
const FIRST_IMPLYING_VISIT = 20;

/** The id that a packed line has if it states none: that of its base line, one visit later. */
export function nextVisit(id: string | undefined): string | undefined {
  const [, before, visit, after] = /^(.*\.)(\d+)([^.]*)$/.exec(id ?? "") ?? [];
  return Number(visit) >= FIRST_IMPLYING_VISIT ? `${before}${Number(visit) + 1}${after}` : undefined;
}
