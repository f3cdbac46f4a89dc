import { styles } from "./generated/styles.js";

let sheet: CSSStyleSheet | undefined;

/** A constructed style sheet needs no allowance in the page's content security policy. */
export function adoptStyles(): void {
  if (sheet) return;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets.push(sheet);
}
