// Brings an element's children up to date in place. Elements live on, so that a change never takes
// away the focus, a scroll position, an open menu, or a tap or a drag that is under way.

/** @type {WeakMap<Node, string | false>} */
const wordings = new WeakMap();

/**
 * A child is matched with the first node that has its key, or reads the same if it is text.
 * @template {object} Wanted
 * @param {Element} parent
 * @param {(Wanted | string)[]} children
 * @param {Patcher<Wanted>} patcher
 */
export function patchChildren(parent, children, patcher) {
  /** @type {ChildNode[]} */
  const spare = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) spare.push(node);
  const keys = children.map((child) => typeof child === "string" ? child : patcher.keyOf(child));
  const kept = children.map((child, at) => {
    if (typeof child === "string") return take(spare, (node) => isText(node, child));
    const old = /** @type {Element=} */ (take(spare, (node) =>
      patcher.keyOfOld(node) === keys[at]));
    if (old) patcher.update(old, child);
    return old;
  });

  // A browser's translator puts nodes of its own in the place of text. They stay while the words
  // are the same, or the page would flicker between two languages.
  const hasWords = children.some((child) => typeof child === "string" && child.trim());
  const wording = hasWords && JSON.stringify(keys);
  const whole = children.every((child, at) => typeof child === "string" || kept[at]);
  if (wording && wording === wordings.get(parent) && whole) return;
  wordings.set(parent, wording);

  for (const node of spare) node.remove();
  arrange(
    parent,
    children.map((child, at) =>
      kept[at] ?? (typeof child === "string" ? new Text(child) : patcher.create(child))
    ),
  );
}

/** @type {(node: Node, text: string) => boolean} */
const isText = (node, text) => node instanceof Text && node.data === text;

/** @type {(spare: ChildNode[], matches: (node: Node) => boolean) => ChildNode | undefined} */
function take(spare, matches) {
  const index = spare.findIndex(matches);
  return index < 0 ? undefined : spare.splice(index, 1)[0];
}

/** @type {(parent: Element, nodes: ChildNode[]) => void} */
function arrange(parent, nodes) {
  let next = parent.firstChild;
  for (const node of nodes) {
    // Moving an element takes away its focus and its taps, so what is before it moves instead:
    // any text, and anything at all if it has the focus.
    while (node instanceof Element && next instanceof Text) next = next.nextSibling;
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}
