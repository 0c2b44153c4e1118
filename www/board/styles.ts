/** The board's style sheet, and how any sheet is attached. */

import { ASPECT } from "./geometry.js";
import { probeColours } from "./palette.js";

export const BOARD_CSS = `
.xq{position:relative;aspect-ratio:1/${ASPECT};outline:0;direction:ltr;user-select:none;
  -webkit-user-select:none;-webkit-touch-callout:none;-webkit-tap-highlight-color:transparent;
  touch-action:manipulation}
.xq canvas{position:absolute;inset:0;width:100%;height:100%;border-radius:var(--chuhe-radius,8px)}
.xq-probe{position:absolute;transition:all 1ms!important;forced-color-adjust:none;${probeColours("light")}}
.xq[data-theme=dark] .xq-probe{${probeColours("dark")}}
@media (prefers-color-scheme:dark){.xq:not([data-theme=light]) .xq-probe{${probeColours("dark")}}}
.xq-grid{position:absolute;display:grid;pointer-events:none}
.xq-grid>div{display:grid;grid-auto-flow:column}
.xq-grid [role=gridcell]{border-radius:22%;outline:0}
.xq-grid :focus-visible{outline:3px solid #0b57d0;box-shadow:0 0 0 5px #fff}
`;

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Applies a style sheet to the document or shadow root that holds a node. Each sheet is parsed
 * once per document, and needs no `style-src` in a Content Security Policy.
 */
export function adoptStyles(node: Node, css: string): void {
  const root = node.getRootNode() as Document | ShadowRoot;
  const view = node.ownerDocument?.defaultView;
  if (!view || !root.adoptedStyleSheets) return;
  const known = sheets.get(view.document) ?? new Map<string, CSSStyleSheet>();
  sheets.set(view.document, known);
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    known.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
