import { users } from "../users.js";

export const query = new URLSearchParams(location.search);
export const user = users.find(({ id }) => id === query.get("user")) ?? users[0];
export const headers = { "content-type": "application/json", "x-user": user.id };

/** A POST if it has a body. It throws the response's text, as `useChat` does. */
export async function api(path, body) {
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** The server's errors are JSON, and the browser's own are not. */
export function wordsOf(error) {
  try {
    const { message, fix } = JSON.parse(error.message).error;
    return `Sorry, ${message}. ${fix}`;
  } catch {
    return "The connection was lost.";
  }
}
