/** The script of an evaluation's report. */
import { h, render } from "preact";
import { adoptStyles } from "../adopt-styles.js";
import { EVENTS_ELEMENT } from "../embedding.js";
import { Report } from "./report.js";

const main = document.querySelector("main");
if (main) {
  const data = JSON.parse(document.getElementById(EVENTS_ELEMENT)?.textContent ?? "");
  adoptStyles();
  main.replaceChildren();
  render(h(Report, { data }), main);
}
