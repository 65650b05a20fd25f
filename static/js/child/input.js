// Fingers and keys: double taps, dragging, and the arrow keys.

import { ghostOf } from "./motion.js";

const DOUBLE_TAP = 350;
const DRAG_AFTER = 10;
const DROP_WITHIN = 40;

/** `keyboard`: the last thing pressed was a key. `landed`: the card that is being dropped. */
export const input = { keyboard: false, landed: null };

const centre = (box) => [box.left + box.width / 2, box.top + box.height / 2];

/** The candidate with the least `distance(box)`, unless that is infinite. */
function nearest(candidates, distance) {
  let [best, least] = [null, Infinity];
  for (const candidate of candidates) {
    const far = distance(candidate.getBoundingClientRect());
    if (far < least) [best, least] = [candidate, far];
  }
  return best;
}

/** An area that scrolls can be reached by keyboard, and shows an arrow while there is more. */
export function markScrolling(root) {
  for (const area of root.querySelectorAll(".stage, .rack, .sheet")) {
    const hidden = area.scrollHeight - area.clientHeight;
    if (hidden > 0) area.tabIndex = 0;
    else area.removeAttribute("tabindex");
    area.toggleAttribute("data-more", hidden - area.scrollTop > 16);
  }
}

/** While `deaf()`, nothing can be pressed. */
export function listen(root, deaf) {
  let last = {};
  // The browser may end a drag with a click, which is no tap.
  let dragEnding = false;

  root.addEventListener("click", (event) => {
    const button = event.target.closest("button, a");
    if (!button) return;
    const now = performance.now();
    const twice = !input.keyboard && button === last.button && now - last.at < DOUBLE_TAP;
    const held = deaf() && !button.closest(".tools, .me");
    if (held || dragEnding || (twice && !("repeats" in button.dataset))) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { button, at: now };
  }, true);

  root.addEventListener("pointerdown", (event) => {
    input.keyboard = dragEnding = false;
    const source = event.target.closest("[data-drag]");
    if (source && event.isPrimary && !event.button && !deaf()) {
      drag(root, source, event, () => {
        dragEnding = true;
        setTimeout(() => dragEnding = false, 50);
      });
    }
  });

  root.addEventListener("scroll", () => markScrolling(root), true);
  addEventListener("resize", () => markScrolling(root));

  document.addEventListener("keydown", (event) => {
    input.keyboard = true;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key.startsWith("Arrow") && !event.altKey && !event.metaKey) arrow(root, event);
  });
}

/** Dropping calls the target's `onland` with the source's `data-drag`. */
function drag(root, source, start, onDragged) {
  const card = source.querySelector(".card");
  const carried = source.dataset.drag;
  let ghost, target;

  function move(event) {
    if (event.pointerId !== start.pointerId || !card) return;
    const [x, y] = [event.clientX, event.clientY];
    if (!ghost && Math.hypot(x - start.clientX, y - start.clientY) < DRAG_AFTER) return;
    ghost ??= ghostOf(card, card.getBoundingClientRect());
    ghost.style.transform = `translate(${x - start.clientX}px, ${y - start.clientY}px) scale(1.1)`;
    source.dataset.lifted = "";
    target?.removeAttribute("data-over");
    const area = document.elementFromPoint(x, y)?.closest(".stage, .rack");
    target = nearest(area?.querySelectorAll("[data-drop]") ?? [], (box) => {
      const outside = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
      return outside > DROP_WITHIN ? Infinity : outside;
    });
    target?.setAttribute("data-over", "");
  }

  function end(event) {
    if (event.pointerId !== start.pointerId) return;
    document.onpointermove = document.onpointerup = document.onpointercancel = null;
    if (!ghost) return;
    ghost.remove();
    delete source.dataset.lifted;
    target?.removeAttribute("data-over");
    if (event.type === "pointercancel" || !root.contains(source)) return;
    // A finger that wobbles on a card meant to tap it.
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < 24) {
      source.click();
    } else {
      input.landed = card.dataset.fly;
      target?.onland?.(carried);
      input.landed = null;
    }
    onDragged();
  }

  document.onpointermove = move;
  document.onpointerup = document.onpointercancel = end;
}

function arrow(root, event) {
  const buttons = [...root.querySelectorAll(".stage button, .rack button, .actions button")];
  const from = document.activeElement;
  if (from.matches(".stage, .rack, .sheet") || !buttons.length) return;
  const [across, down] = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] }[
    event.key.slice(5)
  ];
  const [x, y] = centre(from.getBoundingClientRect());
  const beside = nearest(buttons, (box) => {
    const [dx, dy] = [centre(box)[0] - x, centre(box)[1] - y];
    if (across) return dx * across > 0 && Math.abs(dy) < 24 ? Math.abs(dx) : Infinity;
    return dy * down > 24 ? Math.abs(dy) * 3 + Math.abs(dx) : Infinity;
  });
  const next = buttons.includes(from) && (beside ?? buttons[buttons.indexOf(from) + across]);
  (next === false ? buttons[0] : next)?.focus();
  event.preventDefault();
}
