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
  // A browser's translator must leave numbers as they are.
  if (children.length && children.every(isFigure)) props.translate ??= "no";
  return new Described(tag || "div", key, props, children);
}

const isFigure = (child) => !child.tag && !/\p{L}/u.test(child);

class Described {
  constructor(tag, key, props, children) {
    Object.assign(this, { tag, key: `${tag} ${key}`, props, children });
  }
}

export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const kept = children.map((child) => {
    const index = child.tag ? spare.findIndex((node) => node.described?.key === child.key) : -1;
    return index < 0 ? null : update(spare.splice(index, 1)[0], child);
  });
  // A browser's translator puts nodes of its own in the place of text. They stay while the words
  // are the same, and give way to new text, which it then translates.
  const wording = children.some((child) => !child.tag) &&
    JSON.stringify(children.map((child) => child.key ?? child));
  const whole = children.every((child, at) => !child.tag || kept[at]);
  if (wording && wording === parent.wording && whole) return;
  parent.wording = wording;

  const nodes = children.map((child, at) => kept[at] ?? create(child));
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function create(child) {
  if (!child.tag) return document.createTextNode(child);
  const element = SVG.test(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
  return update(element, child);
}

function update(node, child) {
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

/** A name is not a word for a browser to translate. */
export const nameOf = (player) => h("span.name", { translate: "no" }, player.name);

export const fill = (sentence, values) => interpolate(sentence, values, true);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
