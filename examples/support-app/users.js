export const users = [
  { id: "customer-1", tenant: "acme" },
  { id: "customer-2", tenant: "acme" },
  { id: "manager-1", tenant: "acme", isManager: true },
  { id: "customer-3", tenant: "globex" },
  { id: "manager-2", tenant: "globex", isManager: true },
];

/** In USD. Globex has no allowance, to show what its customers then see. */
export const monthlyCaps = { acme: 5, globex: 0 };

/** This believes a header that anyone can send. Put your own sessions in its place before you deploy. */
export function signedIn(request) {
  return users.find((user) => user.id === request.headers.get("x-user"));
}
