// Cards that move. An element with `data-fly` travels from wherever that name was last drawn. A new
// one comes from the element whose id is its `data-from`, and leaves towards its `data-to`.

const still = matchMedia("(prefers-reduced-motion: reduce)");
/** @satisfies {KeyframeAnimationOptions} */
const FLIGHT = { duration: 380, easing: "cubic-bezier(.3,.7,.3,1)", fill: "backwards" };
const SIDES = /** @type {const} */ (["left", "top", "width", "height"]);

/** @type {(root: Element) => Map<string | undefined, [HTMLElement, DOMRect]>} */
function survey(root) {
  const cards = [...root.querySelectorAll("[data-fly]")];
  return new Map(cards.map((card) => [card.dataset.fly, [card, card.getBoundingClientRect()]]));
}

/** @param {string} [id] */
const boxOf = (id) => id ? document.getElementById(id)?.getBoundingClientRect() : undefined;

/**
 * A copy above the page, where no scrolling area can cut it off.
 * @type {(card: HTMLElement, box: DOMRect) => HTMLElement}
 */
export function ghostOf(card, box) {
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  ghost.removeAttribute("id");
  ghost.style.setProperty("--w", `${box.width}px`);
  for (const side of SIDES) ghost.style[side] = `${box[side]}px`;
  document.getElementById("air").append(ghost);
  return ghost;
}

/** @type {(box: DOMRect, other: DOMRect) => string} */
function towards(box, other) {
  const x = other.left + other.width / 2 - box.left - box.width / 2;
  const y = other.top + other.height / 2 - box.top - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(1.3, other.height / box.height)})`;
}

/** @type {(card: HTMLElement, box: DOMRect, frames: PropertyIndexedKeyframes, delay?: number) => void} */
function fly(card, box, frames, delay = 0) {
  const ghost = ghostOf(card, box);
  const flight = ghost.animate(frames, { ...FLIGHT, delay });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * Runs `redraw`, and moves the cards from where they were. `landed` was just dragged there.
 * @type {(root: Element, redraw: () => void, landed?: string) => void}
 */
export function withMotion(root, redraw, landed) {
  if (still.matches || document.hidden) return redraw();
  const before = survey(root);
  redraw();
  const after = survey(root);
  let dealt = 0;
  for (const [name, [card, box]] of after) {
    const from = before.get(name)?.[1] ?? boxOf(card.dataset.from);
    if (!from?.height || !box.height || name === landed) continue;
    if (Math.hypot(from.left - box.left, from.top - box.top) < 24) continue;
    const delay = before.has(name) ? 0 : Math.min(400, 45 * dealt++);
    fly(card, box, { transform: [towards(box, from), "none"] }, delay);
    card.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
  }
  for (const [name, [card, box]] of before) {
    const to = !after.has(name) && box.height && boxOf(card.dataset.to);
    if (to) fly(card, box, { transform: ["none", towards(box, to)], opacity: [1, 0.3] });
  }
}
