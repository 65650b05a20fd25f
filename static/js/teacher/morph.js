// Brings part of a page up to date in place, so that focus, open menus and a tap that is under
// way all survive. Elements are matched by id, or else by their order.

export function morph(container, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    wordings.set(element, wordingOf(element));
  }
  morphChildren(container, template.content);
}

// A browser's translator puts nodes of its own in the place of text. While the server's words stay
// the same they are left alone, or the page would flicker between two languages.
const wordings = new WeakMap();
const isWords = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();

function wordingOf(element) {
  const nodes = [...element.childNodes];
  return nodes.some(isWords) &&
    JSON.stringify(nodes.map((node) => node.data ?? [node.nodeName, keyOf(node)]));
}

/** Updates only the elements between unchanged words. False if that cannot be done. */
function morphAroundWords(old, fresh) {
  const wording = wordings.get(fresh);
  if (!wording || wording !== wordings.get(old)) return false;
  const ours = [...old.children].filter((element) => wordings.has(element));
  const theirs = [...fresh.children];
  if (ours.length !== theirs.length || !ours.every((it, at) => alike(it, theirs[at]))) return false;
  ours.forEach((element, at) => morphNode(element, theirs[at]));
  return true;
}

const keyOf = (node) => node.getAttribute?.("id") ?? "";
const alike = (one, other) => one.nodeName === other.nodeName && keyOf(one) === keyOf(other);

function morphChildren(parent, wanted) {
  const spare = new Set(parent.childNodes);
  const pairs = [...wanted.childNodes].map((fresh) => {
    const old = [...spare].find((node) => alike(node, fresh));
    spare.delete(old);
    return [old, fresh];
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const [old, fresh] of pairs) {
    if (old) morphNode(old, fresh);
    if (old && old === next) next = next.nextSibling;
    else if (old && old.contains(document.activeElement)) {
      // Moving an element would take the focus from it, so those before it move instead.
      const passed = [];
      for (let node = next; node !== old; node = node.nextSibling) passed.push(node);
      old.after(...passed);
      next = old.nextSibling;
    } else parent.insertBefore(old ?? fresh, next);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // The server leaves a part empty when the page has said that it holds that version.
  const version = fresh.getAttribute("data-version");
  if (version && version === old.getAttribute("data-version")) return;

  // A box that belongs to no form follows the server's changes, but a refresh that set out before
  // a tick must not undo it.
  if (old.nodeName === "INPUT" && old.defaultChecked !== fresh.defaultChecked) {
    old.checked = fresh.checked;
  }
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.nodeName === "INPUT" && old.name) {
    old.checked = fresh.checked;
    if (old.value !== fresh.value) old.value = fresh.value;
  }
  if (fresh.hasAttribute("data-add")) addChildren(old, fresh);
  else if (!morphAroundWords(old, fresh)) morphChildren(old, fresh);
  wordings.set(old, wordings.get(fresh));
}

// A list that only grows is sent only its new end.
function addChildren(parent, more) {
  for (const fresh of [...more.children]) {
    const old = [...parent.children].find((node) => alike(node, fresh));
    if (old) morphNode(old, fresh);
    else parent.append(fresh);
  }
}
