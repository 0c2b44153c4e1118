/** Building elements without markup, so that text from outside always stays text. */

type Attributes = Record<string, string | number | boolean | null | undefined | EventListener>;
export type Child = Node | string | false | null | undefined;

/**
 * Creates an element. A function under `onclick` and the like becomes a listener; false, null
 * and undefined attributes and children are left out.
 */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}
