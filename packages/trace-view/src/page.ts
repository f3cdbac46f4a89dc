/** The script of a rendered page. */
import { EVENTS_ELEMENT, embeddedEvents } from "./embedding.js";
import { mountViewer } from "./viewer.js";

const main = document.querySelector("main");
if (main) {
  try {
    const events = embeddedEvents(document.getElementById(EVENTS_ELEMENT)?.textContent ?? "");
    main.replaceChildren();
    mountViewer(main, events).focus();
  } catch (error) {
    main.textContent = `This run cannot be shown. ${error instanceof Error ? error.message : error}`;
  }
}
