// Fractions: bars of equal length. A distance is never written, since few are easy fractions.

import { leastRoom } from "../axis.js";
import { face, h, named, times, withCards } from "../dom.js";
import { APART, numberLine } from "../lines.js";
import { inOrder, ratio, value } from "../numbers.js";

/** @param {Card} card */
const top = (card) => ratio(card)[0];
/** @param {Card} card */
const bottom = (card) => ratio(card)[1];

/** A whole, 100 long, cut into the card's parts. @type {(card: Card, height: number) => Content} */
function bar(card, height) {
  const cuts = times(bottom(card) - 1, (at) => `M${(at + 1) * 100 / bottom(card)} 0v${height}`);
  return [
    h("rect.unshaded", { width: 100, height }),
    h("rect.shaded", { width: value(card) * 100, height }),
    h("path.cuts", { d: `M0 0h100v${height}H0z${cuts.join("")}` }),
  ];
}

/** @type {DeckScreen["scale"]} */
function scale(low, high, close) {
  const first = close ? Math.floor(low * 12 + 1e-9) : 0;
  const last = close ? Math.max(first + 1, Math.ceil(high * 12 - 1e-9)) : 12;
  /** @param {number} parts */
  function name(parts) {
    if (parts % 6 === 0) return [0, "1/2", 1][parts / 6];
    return parts === first || parts === last ? `${parts}/12` : null;
  }
  return { first, last, per: 12, step: close ? 1 : 3, major: 6, name };
}

/** @type {DeckScreen["trap"]} */
function trap(large, small) {
  if (bottom(large) === bottom(small)) return null;
  return bottom(large) < bottom(small) ? "size" : "count";
}

/** The least number of parts into which all of them can be cut. @param {Card[]} cards */
function commonBottom(cards) {
  let parts = bottom(cards[0]);
  while (cards.some((card) => parts % bottom(card))) parts += bottom(cards[0]);
  return parts;
}

/** @type {DeckScreen["words"]} */
function words({ large, small }) {
  /** @param {string} sentence */
  const say = (sentence) => withCards(sentence, { small, large });
  const ask = gettext("Look at %(one)s and %(other)s. Which has less of its bar shaded?");
  if (bottom(large) === bottom(small)) {
    return {
      ask,
      rule: gettext("The parts are the same size. Count the shaded ones."),
      because: say(gettext("The parts are the same size, and %(small)s has fewer of them.")),
    };
  }
  const cut = gettext("The more parts a whole is cut into, the smaller each part is.");
  if (top(large) === top(small)) {
    return {
      ask: gettext("Look at %(one)s and %(other)s. Which has smaller parts?"),
      rule: `${gettext("Both have the same number of shaded parts.")} ${cut}`,
      because: say(gettext("The same number of parts is shaded, but %(small)s has smaller parts.")),
    };
  }
  return {
    ask,
    rule: bottom(large) < bottom(small)
      ? `${cut} ${gettext("Look at their size, and at how many are shaded.")}`
      : gettext("Many small parts can make more than a few big ones. Look at how many are shaded."),
    because: say(gettext("Cut into parts of the same size, %(small)s has fewer than %(large)s.")),
  };
}

/** @type {DeckScreen["compare"]} */
function compare(cards, { room, mine, final }) {
  const [one, other] = cards;
  const unlike = top(one) !== top(other) && bottom(one) !== bottom(other);
  const parts = final && room === "some" && unlike && commonBottom(cards);
  // A mark at the same length on every bar lets two that are nearly equal be told apart.
  const guide = value(mine ?? one) * 100;
  const label = withCards(gettext("Bars of equal length show %(numbers)s."), {}, {
    numbers: cards.map(named).join("; "),
  });
  const bars = h(
    ".bars",
    { role: "img", "aria-label": label, class: room === "all" && "roomy" },
    cards.map((card) => [
      h("b", { class: card === mine && "mine" }, face(card)),
      h(
        "svg",
        { viewBox: "0 0 100 10", preserveAspectRatio: "none" },
        bar(card, 10),
        h("path.guide", { d: `M${guide} -2v14` }),
      ),
      h(
        "span",
        parts && parts !== bottom(card) &&
          ["= ", face(`${top(card) * parts / bottom(card)}/${parts}`)],
      ),
    ]),
  );
  if (room !== "all" || leastRoom(inOrder(cards), scale(0, 1)) >= APART) return bars;
  return h(".pictures", numberLine(deck, { cards }), bars);
}

/** @type {Deck} */
export const deck = {
  key: "fractions",
  ends: [0, 1],
  open: true,
  values:
    () => [...new Set(times(11, (at) => times(at + 1, (less) => (less + 1) / (at + 2))).flat())],
  examples: {
    cento: ["1/12", "1/8", "1/3", "2/5", "1/2", "3/5", "2/3", "3/4", "9/10"],
    switch: ["1/12", "1/10", "1/8", "1/7", "1/6", "1/4", "1/2", "2/3", "3/4"],
  },
  lineEnds: [0, 1],
  picture: (card) =>
    h("svg.blocks.flat", { viewBox: "-2 -2 104 26", "aria-hidden": true }, bar(card, 22)),
  hint: () => gettext("Every bar is one whole. Look at how much of it is shaded."),
  scale,
  habits: {
    size: (card) => bottom(card) * 100 + top(card),
    count: (card) => -bottom(card) * 100 + top(card),
  },
  trap,
  words,
  compare,
};
