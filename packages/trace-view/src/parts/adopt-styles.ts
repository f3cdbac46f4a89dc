import { styles } from "../generated/styles.js";

let sheet: CSSStyleSheet | undefined;

/**
 * Gives the document the palette and the parts' rules, which apply inside `.ain-viewer`. A constructed style sheet
 * needs no allowance in the page's content security policy.
 */
export function adoptStyles(): void {
  if (sheet) return;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets.push(sheet);
}
