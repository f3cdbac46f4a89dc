/** The script of an evaluation's report. */
import { h, render } from "preact";
import { EVENTS_ELEMENT } from "../embedding.js";
import { adoptStyles } from "../parts/adopt-styles.js";
import { Report } from "./report.js";

const main = document.querySelector("main");
if (main) {
  const data = JSON.parse(document.getElementById(EVENTS_ELEMENT)?.textContent ?? "");
  adoptStyles();
  main.replaceChildren();
  render(h(Report, { data }), main);
}
