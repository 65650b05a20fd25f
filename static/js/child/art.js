// Icons, and the small picture beside each sentence. Both are decoration: words say the same.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  tick: "M4 13l5 5L20 6",
  next: "M4 12h16M13 5l7 7-7 7",
  back: "M20 12H4M11 5l-7 7 7 7",
  skip: "M4 5l7 7-7 7M12 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  down: "M12 3v17M5 13l7 7 7-7",
  up: "M12 21V4M5 11l7-7 7 7",
  none: "M12 3a9 9 0 100 18 9 9 0 000-18M6 18L18 6",
  again: "M20 12a8 8 0 11-3-6.2M18 2v5h-5",
  swap: "M3 8h17M16 4l4 4-4 4M21 16H4M8 12l-4 4 4 4",
  erase: "M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6",
  speak: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  guide: "M8 8a4 4 0 117 3c-2 1-3 2-3 4M12 20v.1",
  hand: "M8 13V5M12 11V3M16 11V4M20 8v7q0 7-7 7-4 0-6-3l-4-6",
  stop: "M10 4H4v16h6M9 12h12M16 7l5 5-5 5",
  scores: "M5 20v-7M12 20V4M19 20V9",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  sand: "M6 3h12M6 21h12M7 3v3l10 12v3M17 3v3L7 18v3M10 19h4",
  pause: "M8 5v14M16 5v14",
  star: "M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z",
  bot: "M4 8h16v12H4zM12 8V3M9 13v2M15 13v2",
};

/** @param {string} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true, class: `icon-${name}` };
  return h("svg.icon", props, h("path", { d: ICONS[name] }));
}

// Cards as [x, y, height, class], then a line to draw over them.
/** @type {Record<string, [[number, number, number, string?][], string]>} */
const PICTURES = {
  sort: [[[3, 18, 12], [21, 11, 19], [39, 3, 27]], "M4 38h48M47 34l5 4-5 4"],
  fit: [[[3, 21, 20], [21, 2, 20, "gold"], [39, 21, 20]], "M28 26v13M24 35l4 4 4-4"],
  imagine: [
    [[3, 21, 20], [21, 21, 20, "blue"], [39, 21, 20], [24, 6, 20, "ghost"]],
    "M43 5a4 4 0 116 4q-2 1-2 3M47 16v.1",
  ],
  draw: [[[3, 2, 20, "blue"], [21, 10, 20, "gold"], [39, 2, 20, "blue"]], "M28 33v9M24 38l4 4 4-4"],
  play: [[[10, 2, 20], [32, 2, 20, "gold"]], "M39 42V27M35 31l4-4 4 4"],
  claim: [[[2, 4, 22], [21, 7, 16, "gold"], [40, 4, 22]], "M9 31v7h38v-7"],
  nearest: [[[21, 10, 24]], "M2 22h14M11 17l5 5-5 5M54 22H40M45 17l-5 5 5 5"],
  spread: [
    [[2, 21, 20, "blue"], [21, 21, 20], [40, 21, 20, "blue"]],
    "M9 15q19-22 38 0M8 9l1 6 6-1M48 9l-1 6-6-1",
  ],
};

/**
 * One of the pictures above, or an icon.
 * @param {string} name
 */
export function picture(name) {
  if (!PICTURES[name]) return icon(name);
  const [cards, line] = PICTURES[name];
  return h(
    "svg.picture",
    { viewBox: "0 0 56 44", "aria-hidden": true },
    cards.map(([x, y, height, tint]) => h("rect", { x, y, height, width: 14, rx: 3, class: tint })),
    h("path", { d: line }),
  );
}

/**
 * A button with an icon and words.
 * @type {(id: string, icon: string, words: string, tap: () => void, props?: Props) => Described}
 */
export function button(id, iconName, words, onclick, props = {}) {
  return h(
    "button.button",
    { id, type: "button", onclick, ...props },
    icon(iconName),
    h("span", words),
  );
}
