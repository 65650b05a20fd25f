// Fractions on bars of one length: how large the parts are, and how many.

import { face, h, withCards } from "../dom.js";
import { inOrder, ratio, value } from "../numbers.js";
import { building, cardsToSort, choosing, newNumbers, whichIsSmaller, yesOrNo } from "./steps.js";

const SHARERS = [1, 2, 3, 4, 6, 8];

/** @param {Card} card */
const bottom = (card) => ratio(card)[1];

/** @type {(deck: Deck, cards: Card[], right: string, prompt?: string) => Step} */
const choose = (deck, cards, right, prompt) =>
  whichIsSmaller(cards, deck.picture, {
    right,
    wrong: gettext("Look at the bars. Which has less shaded?"),
  }, prompt);

const sameNumber = () =>
  gettext("The same number of parts is shaded, but %(small)s has smaller parts.");

/** Two fractions with a numerator of 1. @type {Example} */
export function smallerParts(question, deck) {
  const cards = cardsToSort(question);
  const [small, large] = inOrder(cards);
  const [many, few] = [bottom(small), bottom(large)];
  return [
    building(gettext("Tap to share the bar with more friends."), [{
      taps: SHARERS.length - 1,
      draw: (taps) => [
        deck.picture(`1/${SHARERS[taps]}`),
        h(
          "span.sharers",
          { "aria-hidden": true },
          [..."🐸🐱🐶🐰🐻🐼🦊🐷"].slice(0, SHARERS[taps]).map((one) => h("span", one)),
        ),
      ],
      tally: (taps) => taps ? face(`1/${SHARERS[taps]}`) : 1,
    }], gettext("The more parts a whole is cut into, the smaller each part is.")),
    building(
      gettext("Tap to cut each bar into equal parts."),
      cards.map((card) => ({ card, taps: 1, draw: (taps) => deck.picture(taps ? card : "0/1") })),
      gettext("The bottom number tells how many parts there are."),
    ),
    choose(deck, cards, gettext("%(small)s has the larger bottom number, so its part is smaller.")),
    choose(deck, [`3/${many + 2}`, `3/${few + 2}`], sameNumber(), newNumbers()),
    choose(
      deck,
      [`${many - 1}/${many}`, large],
      gettext("Many small parts can make more than a few big ones. Look at how many are shaded."),
      newNumbers(),
    ),
  ];
}

/** One big part, and small parts that nearly make a whole: 1/3 and 7/8. @type {Example} */
export function howManyParts(question, deck) {
  const cards = cardsToSort(question);
  const [small, large] = inOrder(cards);
  const [parts, many] = ratio(large);
  /** @param {Card} card */
  const pastAHalf = (card) =>
    choosing(
      withCards(gettext("Is %(card)s more than a half?"), { card }),
      yesOrNo(),
      Number(value(card) < 0.5),
      {
        right: withCards(gettext("%(large)s is more than a half, and %(small)s is less."), {
          small,
          large,
        }),
        wrong: gettext("Does the shading go past the middle?"),
      },
      {
        above: () =>
          cards.map((one) => h("span.halved", h("b", face(one)), h("span", deck.picture(one)))),
      },
    );
  return [
    choose(
      deck,
      [small, `1/${many}`],
      gettext("These parts are smaller. But what if we take many of them?"),
      gettext("Tap the smaller part."),
    ),
    building(gettext("Tap to shade as many as the top number says."), [
      {
        card: small,
        taps: 1,
        draw: (taps) => deck.picture(`${taps}/${bottom(small)}`),
        tally: (taps) => taps,
      },
      {
        card: large,
        taps: parts,
        draw: (taps) => deck.picture(`${taps}/${many}`),
        tally: (taps) => taps,
      },
    ], gettext("The small parts have gone past the big one!")),
    choose(
      deck,
      cards,
      gettext("Many small parts can make more than a few big ones. Look at how many are shaded."),
    ),
    pastAHalf(large),
    choose(deck, [`2/${many + 2}`, `2/${bottom(small)}`], sameNumber(), newNumbers()),
  ];
}
