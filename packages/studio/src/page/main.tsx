import { adoptStyles } from "@ain/trace-view/parts";
import { render } from "preact";
import { Shell } from "./shell.js";

adoptStyles();
render(<Shell />, document.body);
