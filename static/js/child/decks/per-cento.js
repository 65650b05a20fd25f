// Percentages, decimals and fractions, all in hundredths: a hundred square.

import { face, h, named, times, withCards } from "../dom.js";
import { form, ratio, value } from "../numbers.js";
import { baseTen } from "./pictures/scale.js";

/** @param {Card} card */
const hundredths = (card) => Math.round(value(card) * 100);
/** @param {number} count */
const percent = (count) => `${count}%`;
/** Its figures with no sign, point or denominator: 3 for 0.3 and for 3/4. @param {Card} card */
const bare = (card) => ratio(card)[0];

const GRID = times(9, (at) => `M${at * 10 + 10} 0v100M0 ${at * 10 + 10}h100`).join("");

/** It fills a column at a time. @param {Card} card */
function square(card) {
  const [across, down] = [Math.floor(hundredths(card) / 10) * 10, hundredths(card) % 10 * 10];
  return h(
    "svg.blocks.square",
    { viewBox: "-2 -2 104 104", "aria-hidden": true },
    h("rect.unshaded", { width: 100, height: 100 }),
    h("path.shaded", { d: `M0 0h${across}v100H0zM${across} 0h10v${down}h-10z` }),
    h("path.grid", { d: GRID }),
    h("path.cuts", { d: "M0 0h100v100H0z" }),
  );
}

/** @type {DeckScreen["trap"]} */
function trap(large, small) {
  const figures = bare(large) <= bare(small);
  const bottoms = form(small) === "fraction" && ratio(small)[1] > hundredths(large);
  return figures || bottoms ? "figures" : null;
}

/** @type {DeckScreen["words"]} */
function words({ large, small }) {
  const tenths = [large, small].some((card) => form(card) === "decimal" && ratio(card)[1] === 10);
  const rule = tenths
    ? withCards(gettext("A full column is one tenth, or %(share)s."), { share: percent(10) })
    : withCards(gettext("A small square is one hundredth, or %(share)s."), { share: percent(1) });
  return {
    ask: gettext("Look at %(one)s and %(other)s. Which has fewer squares shaded?"),
    rule: `${gettext("Each big square is one whole.")} ${rule}`,
    because: withCards(gettext("%(small)s has fewer squares shaded than %(large)s."), {
      small,
      large,
    }),
  };
}

/** @type {DeckScreen["compare"]} */
function compare(cards, { room, mine, final }) {
  /** @param {Card} card */
  const count = (card) =>
    withCards(ngettext("%(count)s square", "%(count)s squares", hundredths(card)), {
      count: hundredths(card),
    });
  const label = withCards(gettext("Hundred squares show %(numbers)s."), {}, {
    numbers: cards.map((card) => `${named(card)} (${count(card)})`).join("; "),
  });
  return h(
    ".squares",
    { role: "img", "aria-label": label, class: room === "all" && "roomy" },
    cards.map((card) =>
      h(
        "div",
        h("b", { class: card === mine && "mine" }, face(card)),
        square(card),
        final && h("small", count(card)),
      )
    ),
  );
}

/** @type {Deck} */
export const deck = {
  key: "per-cento",
  ends: ["1%", "100%"],
  values: () => times(100, (at) => (at + 1) / 100),
  examples: {
    cento: ["5%", "0.1", "40%", "0.45", "1/2", "60%", "0.7", "3/4", "90%"],
    switch: ["10%", "0.2", "49%", "1/2", "51%", "0.6", "3/4", "0.8", "90%"],
  },
  lineEnds: [0, 1],
  picture: square,
  hint: () => gettext("Each big square is one whole. Look at how much of it is shaded."),
  scale: baseTen(100, percent),
  gap: (one, other) => percent(Math.abs(hundredths(one) - hundredths(other))),
  habits: { figures: bare },
  trap,
  words,
  compare,
};
