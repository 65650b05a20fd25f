// A screen is described afresh on every change, and `patch` alters only what differs. Elements
// live on, so another player's move never takes away the focus, a scroll position or a drag.

const SVG = /^(svg|g|path|rect|circle|text)$/;

/** `h("button.big", { onclick }, "Done")`. Children that are null or false are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object ? { ...rest.shift() } : {};
  const key = props.key ?? props.id ?? selector;
  delete props.key;
  props.class = [...classes, props.class].flat().filter(Boolean).join(" ") || null;
  if (props.onland) props["data-drop"] = "";
  const children = rest.flat(Infinity).filter((child) => child || child === 0);
  return new Described(tag || "div", key, props, children);
}

class Described {
  constructor(tag, key, props, children) {
    Object.assign(this, { tag, key: `${tag} ${key}`, props, children });
  }
}

export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const index = spare.findIndex((node) => node.described?.key === child.key);
    return update(index < 0 ? create(child) : spare.splice(index, 1)[0], child);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  if (!SVG.test(tag)) return document.createElement(tag);
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return node;
  }
  const before = node.described?.props ?? {};
  for (const name in { ...before, ...child.props }) {
    const value = child.props[name] ?? null;
    if (value === (before[name] ?? null)) continue;
    if (name.startsWith("on")) node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  node.described = child;
  patch(node, child.children);
  return node;
}

/** Words for a screen reader alone. */
export const unseen = (text) => h("span.unseen", text);

export const fill = (sentence, values) => interpolate(sentence, values, true);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
