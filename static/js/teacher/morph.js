// Brings part of a page up to date in place, so that focus, open menus and a tap that is under
// way all survive. Elements are matched by id, or else by their order.

export function morph(container, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(container, template.content);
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
  else morphChildren(old, fresh);
}

// A list that only grows is sent only its new end.
function addChildren(parent, more) {
  for (const fresh of [...more.children]) {
    const old = [...parent.children].find((node) => alike(node, fresh));
    if (old) morphNode(old, fresh);
    else parent.append(fresh);
  }
}
