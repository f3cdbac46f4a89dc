import { type ComponentType, h, render } from "preact";
import { CrashLab } from "./flows/crash-lab.js";
import { FlowLab } from "./flows/flow-lab.js";
import { NetStepper, OrderComparison } from "./nets/net-widgets.js";
import { TracePage } from "./trace/trace-page.js";

const widgets: Record<string, ComponentType<{ original: string }>> = {
  step: NetStepper,
  orders: OrderComparison,
  run: FlowLab,
  crash: CrashLab,
  trace: TracePage,
};

for (const element of document.querySelectorAll<HTMLElement>("[data-widget]")) {
  const widget = widgets[element.dataset.widget ?? ""];
  if (!widget) continue;
  const original = element.textContent.trim();
  element.replaceChildren();
  render(h(widget, { original }), element);
}
