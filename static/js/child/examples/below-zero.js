// Negative numbers: hops to the left of zero.

import { face, h, withCards } from "../dom.js";
import { inOrder, value } from "../numbers.js";
import { hopLine, hopping, stops, stretch } from "./hops.js";
import { building, cardsToSort, newNumbers, whichIsSmaller } from "./steps.js";

/** @type {(scale: Scale, cards: number[], size: number, right: string, prompt?: string) => Step} */
const choose = (scale, cards, size, right, prompt) =>
  whichIsSmaller(
    cards,
    (card) => hopLine(scale, stops(0, value(card), size), { marks: [value(card)] }),
    {
      right,
      wrong: gettext("Smaller is on the left. Which frog is further left?"),
    },
    prompt,
  );

/** @type {(scale: Scale, cards: number[], size: number) => Step[]} */
function hopAndChoose(scale, cards, size) {
  const [small, large] = inOrder(cards);
  const labels = size > 1 ? "size" : undefined;
  return [
    building(
      gettext("Tap to hop from 0 to each number."),
      cards.map((card) => ({
        card,
        ...hopping(scale, stops(0, card, size), { labels, marks: [card] }),
      })),
      withCards(gettext("%(small)s is further below zero than %(large)s."), { small, large }),
    ),
    choose(scale, cards, size, gettext("The further below zero a number is, the smaller it is.")),
  ];
}

/** @type {(scale: Scale, cards: number[], size: number) => Step} */
const aboveZero = (scale, cards, size) =>
  choose(
    scale,
    cards.map(Math.abs).reverse(),
    size,
    gettext("On a number line, the smaller number is on the left."),
    gettext("Now above zero. Tap the smaller number."),
  );

/** Two negatives of one digit. @type {Example} */
export function belowZero(question) {
  const cards = cardsToSort(question).map(value);
  const cooling = stops(2, -4);
  const scale = stretch(-8, 2, 1, 2);
  return [
    building(
      gettext("Tap to make it colder. Each hop is 1 less."),
      [{
        ...hopping(stretch(-4, 4), cooling),
        tally: (
          hops,
        ) => [
          h("span.weather", { "aria-hidden": true }, cooling[hops] < 0 ? "❄️" : "🌡️"),
          face(cooling[hops]),
        ],
      }],
      `${gettext("A minus sign means below zero.")} ${
        gettext("Colder and colder, less and less.")
      }`,
    ),
    ...hopAndChoose(scale, cards, 1),
    choose(
      scale,
      [2, Math.min(...cards)],
      1,
      gettext("%(small)s is below zero, and %(large)s is not."),
      newNumbers(),
    ),
    aboveZero(stretch(-2, 8, 1, 2), cards, 1),
  ];
}

/** Two negatives of two digits: whole tens are long hops, and the ones a short one. @type {Example} */
export function tensBelowZero(question) {
  const cards = cardsToSort(question).map(value);
  const reach = Math.ceil(-Math.min(...cards) / 10) * 10;
  return [
    ...hopAndChoose(stretch(-reach, 0, 1, 10), cards, 10),
    aboveZero(stretch(0, reach, 1, 10), cards, 10),
  ];
}
