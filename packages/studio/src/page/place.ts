/** Where the user is. It is all in the address, so a reload and the back button keep it. */
import { useEffect, useState } from "preact/hooks";
import { takeToken, withQuery } from "./api/client.js";

export type Query = Readonly<Record<string, string | undefined>>;

export interface Place {
  readonly segments: readonly string[];
  readonly query: Query;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function placeNow(): Place {
  takeToken();
  const [route = "", query] = location.hash.slice(1).split("?");
  return {
    segments: route.split("/").filter(Boolean).map(decoded),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function usePlace(): Place {
  const [place, setPlace] = useState(placeNow);
  useEffect(() => {
    const follow = (): void => setPlace(placeNow());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return place;
}

export function linkTo(segments: readonly string[], query: Query = {}): string {
  return withQuery(`#/${segments.map(encodeURIComponent).join("/")}`, query);
}

/** The present address with some of its query changed. */
export function linkWith(changes: Query): string {
  const { segments, query } = placeNow();
  return linkTo(segments, { ...query, ...changes });
}

/** It adds nothing to the browser's history. */
export function setQuery(changes: Query): void {
  location.replace(linkWith(changes));
}
