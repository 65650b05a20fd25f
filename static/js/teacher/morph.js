// Patches part of a page to match the server's HTML. Elements are matched by id, or else by order.

import { patchChildren } from "../patch.js";

/** @type {(container: Element, html: string) => void} */
export function morph(container, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(container, template.content);
}

/** @type {(old: Element, fresh: Node) => void} */
function morphChildren(old, fresh) {
  const children = [...fresh.childNodes].filter((node) => !(node instanceof Comment));
  const wanted = children.map((node) => node instanceof Element ? node : node.nodeValue ?? "");
  patchChildren(old, wanted, FROM_HTML);
}

/**
 * An alert must arrive as a new element for a screen reader to say it, so the role counts too.
 * @param {Node} node
 */
const keyOf = (node) =>
  node instanceof Element
    ? [node.nodeName, ...["id", "data-part", "role"].map((name) => node.getAttribute(name))].join()
    : undefined;

/** @type {Patcher<Element>} */
const FROM_HTML = { keyOf, keyOfOld: keyOf, create, update };

/** @param {Element} fresh */
function create(fresh) {
  const element = /** @type {Element} */ (document.importNode(fresh));
  morphChildren(element, fresh);
  return element;
}

/** @type {(old: Element, fresh: Element) => void} */
function update(old, fresh) {
  const isInput = old instanceof HTMLInputElement && fresh instanceof HTMLInputElement;
  // A box that belongs to no form follows the server's changes, but a refresh that set out before
  // a tick must not undo it.
  if (isInput && old.defaultChecked !== fresh.defaultChecked) old.checked = fresh.checked;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (isInput && old.name) {
    old.checked = fresh.checked;
    if (old.value !== fresh.value) old.value = fresh.value;
  }
  // What is inside a part comes separately: see live-page.js.
  if (!fresh.hasAttribute("data-part")) morphChildren(old, fresh);
}
