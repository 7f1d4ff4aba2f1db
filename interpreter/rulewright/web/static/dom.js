// Builds elements. A string always becomes a text node, so a pack's text stays text.

const TOAST_MS = 6000;

/** @typedef {Record<string, any> | null} Attributes */

/** @param {HTMLElement | SVGElement} element @param {Attributes | undefined} attributes @param {unknown[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style")
      for (const [key, one] of Object.entries(value)) element.style.setProperty(key, one ?? "");
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/**
 * `html("button", { class: "primary", onclick, style: { "--tint": "red" } }, "Save")`
 * @param {string} tag @param {Attributes} [attributes] @param {unknown[]} children
 */
export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} [attributes] @param {unknown[]} children */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces an element's children. Lists are flattened; null, undefined and false are left out.
 * @param {any} element @param {unknown[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => (child ?? false) !== false));
  return element;
}

/** One of the elements that the page's HTML has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A passing message. @param {unknown} message @param {string} tone "note" or "error" */
export function toast(message, tone = "note") {
  const element = html("div", { class: `toast ${tone}`, onclick: () => element.remove() }, message);
  byId("toasts").append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** Opens a modal dialog, which is removed when it closes. @param {string} title @param {unknown[]} children */
export function dialog(title, ...children) {
  const element = html("dialog", { "aria-label": title, onclose: () => element.remove() });
  const close = html("button", { class: "quiet", "aria-label": "Close", onclick: () => element.close() }, "×");
  document.body.append(fill(element, html("header", {}, html("h2", {}, title), close), children));
  element.showModal();
  return element;
}
