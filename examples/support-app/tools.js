/** The shop. Its orders are fixed, and it only prints what it would do. A real one passes `key` to its API. */
const orders = new Map([
  ["customer-1 A-1", { total: 12, status: "delivered" }],
  ["customer-1 A-2", { total: 80, status: "delivered" }],
  ["customer-1 A-3", { total: 35, status: "being packed" }],
  ["customer-2 B-1", { total: 45, status: "delivered" }],
]);

const refusal = (message) => Object.assign(new Error(message), { happened: false });

export function order({ customer, id }) {
  const found = orders.get(`${customer} ${id}`);
  if (!found) throw refusal(`the customer has no order ${id}`);
  return found;
}

export function cancel({ customer, id }, { key }) {
  if (order({ customer, id }).status !== "being packed") throw refusal(`${id} has been shipped`);
  console.error(`shop: cancelled ${id} (${key})`);
  return { status: "cancelled" };
}

export function refund({ customer, id, amount }, { key }) {
  if (amount <= 0 || amount > order({ customer, id }).total) throw refusal(`${id} did not cost that`);
  console.error(`shop: refunded $${amount} of ${id} (${key})`);
  return { receipt: `R-${id}` };
}
