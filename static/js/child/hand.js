// The hand that shows what to tap. At one thing it points. Along several it glides open, and rings
// them all alike, so that no child takes it for the answer.

import { h, patch } from "./dom.js";

const FINGER = "M24 11a8 8 0 0116 0v19a6 6 0 0111 3 6 6 0 0110 5v14q0 12-8 18H26Q18 62 6 47" +
  "c-5-7 4-14 10-8l8 8zM40 30v10M51 33v9";
const PALM = "M17 16a5.5 5.5 0 0111 0V9a5.5 5.5 0 0111 0v4a5.5 5.5 0 0111 0v8a5.5 5.5 0 0111 0v31" +
  "q0 12-8 18H26Q14 62 4 46c-4-7 4-12 9-6l4 5zM28 16v17M39 13v20M50 21v14";
const QUESTION = "M33 46a6 6 0 1110 4q-4 2-4 6M39 62v.1";
/** What the hand keeps off, and how much it minds. @type {[`.${string}`, number][]} */
const KEEP_CLEAR = [
  [".numeral, .dial, .sign, .key", 25],
  [".prompt h1", 40],
  [".button > *, .caption, .reply .note, .drawn > svg", 6],
  [".end", 2],
  [".button:not([data-pointed])", 1],
  [".seat", 0.3],
];
/** The hand comes from below, above, the left or the right: [across, down, degrees]. */
const SIDES = [[0, 1, 0], [0, -1, 180], [-1, 0, 90], [1, 0, -90]];
const OVERLAP = 6;
const PIXELS_A_SECOND = 170;

const hand = document.getElementById("hand");
const still = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {HTMLElement[]} */
let targets = [];
let route = "";
/** @type {Animation | undefined} */
let glide;

/** @param {boolean} open */
const drawing = (open) =>
  h(
    "svg",
    { viewBox: "0 0 64 84" },
    h("path.skin", { d: open ? PALM : FINGER }),
    open && h("path.question", { d: QUESTION }),
    h("rect.cuff", { x: 22, y: 69, width: 35, height: 12, rx: 4 }),
  );

/** @param {Element[]} elements */
function around(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** @type {(one: DOMRect, other: DOMRect) => number} */
const shared = (one, other) =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));

/** How bad a place this is for the hand. @param {DOMRect} box */
function hides(box) {
  const window = new DOMRect(0, 0, innerWidth, innerHeight);
  let cost = 4 * (box.width * box.height - shared(box, window));
  for (const [selector, weight] of KEEP_CLEAR) {
    for (const one of document.querySelectorAll(selector)) {
      cost += weight * shared(box, one.getBoundingClientRect());
    }
  }
  return cost;
}

/**
 * Where the hand starts and ends beside these elements, on the side where it hides least.
 * @param {HTMLElement[]} elements
 */
function beside(elements) {
  const box = around(elements);
  const [width, length] = [hand.offsetWidth, hand.offsetHeight];
  const several = elements.length > 1;
  // A hand that keeps still stands between two things, and so at neither.
  const margin = still.matches ? elements[0].offsetWidth : width / 2;
  const reach = several ? Math.max(0, box.width / 2 - margin) : 0;
  const routes = still.matches ? [[-reach], [reach]] : [[-reach, reach]];
  // A wide button has room for the hand beside its words.
  const inwards = box.width > 3 * length ? length : OVERLAP;
  const choices = SIDES.slice(0, several ? 2 : 4).flatMap(([across, down, degrees], rank) => {
    const x = box.left + box.width / 2 + across * (box.width / 2 + length / 2 - inwards);
    const y = box.top + box.height / 2 + down * (box.height / 2 + length / 2 - OVERLAP);
    const [wide, high] = across ? [length, width] : [width, length];
    return routes.map((ends) => {
      const swept = ends[ends.length - 1] - ends[0] + wide;
      const cost = hides(new DOMRect(x + ends[0] - wide / 2, y - high / 2, swept, high));
      const stops = ends.map((end) => ({ x: x + end - width / 2, y: y - length / 2, degrees }));
      return { stops, cost: cost + rank * 150 };
    });
  });
  return choices.sort((one, other) => one.cost - other.cost)[0].stops;
}

function place() {
  if (!targets.length) return;
  const areas = new Set(targets.map((target) => target.closest(".stage, .rack, .actions")));
  const stops = [...areas].flatMap((area) =>
    beside(targets.filter((target) => target.closest(".stage, .rack, .actions") === area))
  );
  const transform = stops.map(({ x, y, degrees }) =>
    `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${degrees}deg)`
  );
  if (route === String(transform)) return;
  route = String(transform);
  glide?.cancel();
  hand.style.transform = transform[0];
  if (targets.length === 1 || still.matches) return;
  const steps = stops.slice(1).map(({ x, y }, at) => Math.hypot(x - stops[at].x, y - stops[at].y));
  const duration = 900 + steps.reduce((sum, step) => sum + step) / PIXELS_A_SECOND * 1000;
  glide = hand.animate({ transform }, { duration, direction: "alternate", iterations: Infinity });
}

/** With no ids, the hand goes away. @param {string[]} ids */
export function pointAt(ids) {
  const before = targets;
  targets = ids.flatMap((id) => document.getElementById(id) ?? []);
  for (const old of before) if (!targets.includes(old)) old.removeAttribute("data-pointed");
  for (const target of targets) target.setAttribute("data-pointed", "");
  hand.hidden = !targets.length;
  hand.className = targets.length > 1 ? "open" : "pointing";
  patch(hand, drawing(targets.length > 1));
  if (targets.length === 1 && before[0] !== targets[0]) {
    targets[0].scrollIntoView({ block: "nearest" });
  }
  place();
}

/** Says "here, not there". Where motion is reduced, the hand blinks instead. */
export function wiggle() {
  const turns = [0, -16, 16, -16, 16, 0].map((degrees) => `rotate(${degrees}deg) scale(1.1)`);
  const frames = still.matches ? { opacity: [1, 0.3, 1] } : { transform: turns };
  hand.firstElementChild?.animate(frames, 550);
}

addEventListener("resize", place);
addEventListener("scroll", place, true);
