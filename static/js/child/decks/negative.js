// Whole numbers from −49 to 50: a number line through zero.

import { inTens } from "../axis.js";
import { h, times, withCards } from "../dom.js";
import { distanceLine, numberLine } from "../lines.js";
import { distance, value } from "../numbers.js";

/** A bare line with 0 under it would make the card a fraction. @type {DeckScreen["picture"]} */
function picture(card) {
  const number = value(card);
  const bar = { x: Math.min(0, number), y: 13, width: Math.abs(number), height: 14 };
  return h(
    "svg.blocks",
    { viewBox: "-52 0 104 62", "aria-hidden": true },
    h("path.outline", { d: "M-51 20H51M0 3V37M-42 11l-9 9l9 9M42 11l9 9l-9 9" }),
    h(number < 0 ? "rect.below" : "rect.above", bar),
    h(
      "g.sides",
      ["−", "0", "+"].map((mark, at) => h("text.small", { x: at * 38 - 38, y: 59 }, mark)),
    ),
  );
}

/** @type {DeckScreen["scale"]} */
function scale(low, high, close) {
  const [from, to] = close ? [low - 1, high + 1] : [Math.min(low, -5), Math.max(high, 5)];
  const first = Math.max(-50, Math.floor(from / 5) * 5);
  const last = Math.min(50, Math.ceil(to / 5) * 5);
  const every = last - first > 35 ? 10 : 5;
  return { ...inTens(first, last), major: every, name: (number) => number % every ? null : number };
}

/** @type {DeckScreen["trap"]} */
function trap(large, small) {
  if (value(large) < 0) return "depth";
  return -value(small) > value(large) ? "sign" : null;
}

/** @type {DeckScreen["words"]} */
function words({ large, small }) {
  /** @param {string} sentence */
  const say = (sentence) => withCards(sentence, { small, large });
  if (value(large) < 0) {
    return {
      ask: gettext("Look at %(one)s and %(other)s. Which is further below zero?"),
      rule: gettext("The further below zero a number is, the smaller it is."),
      because: say(gettext("%(small)s is further below zero than %(large)s.")),
    };
  }
  const rule = gettext("On a number line, the smaller number is on the left.");
  if (value(small) < 0) {
    return {
      ask: gettext("Look at %(one)s and %(other)s. Which is below zero?"),
      rule: `${gettext("A minus sign means below zero.")} ${rule}`,
      because: say(gettext("%(small)s is below zero, and %(large)s is not.")),
    };
  }
  return { ask: gettext("Look at %(one)s and %(other)s. Which is smaller?"), rule, because: rule };
}

/** @type {DeckScreen["compare"]} */
function compare(cards, { room, mine }) {
  if (room === "by a line") return null;
  if (cards.every((card) => value(card) < 0)) {
    const far = mine ?? cards[0];
    return distanceLine(deck, 0, { near: cards.filter((card) => card !== far), far });
  }
  const marks = cards.filter((card) => card === mine);
  return numberLine(deck, { cards: cards.filter((card) => card !== mine), marks });
}

/** @type {Deck} */
export const deck = {
  key: "negative",
  ends: [-49, 50],
  values: () => times(100, (at) => at - 49),
  examples: {
    cento: [-20, -18, -5, -3, 0, 5, 15, 17, 25],
    switch: [-30, -12, -1, 0, 1, 9, 12, 25, 37],
  },
  lineEnds: [-50, 50],
  picture,
  hint: () => gettext("Each bar starts at zero. The further left it ends, the smaller the number."),
  scale,
  gap: distance,
  habits: {
    "no sign": (card) => Math.abs(value(card)),
    "depth": (card) => value(card) < 0 ? -100 - value(card) : value(card),
  },
  trap,
  words,
  compare,
};
