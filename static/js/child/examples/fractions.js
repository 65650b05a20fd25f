// Fractions on bars of one length: how large the parts are, and how many.

import { face, h, withCards } from "../dom.js";
import { inOrder, ratio, value } from "../numbers.js";
import { building, cardsToSort, choosing, whichIsSmaller, yesOrNo } from "./steps.js";

const SHARERS = [1, 2, 3, 4, 6, 8];

/** @param {Card} card */
const bottom = (card) => ratio(card)[1];

/** @type {(deck: Deck, cards: Card[], right: string, prompt?: string) => Step} */
const choose = (deck, cards, right, prompt) =>
  whichIsSmaller(cards, deck.picture, {
    right,
    wrong: gettext("Look at the bars. Which has less shaded?"),
  }, prompt);

const again = () => gettext("New numbers! Tap the smaller one.");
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
      gettext("The bottom number tells how many parts. Tap to cut each bar."),
      cards.map((card) => ({ card, taps: 1, draw: (taps) => deck.picture(taps ? card : "0/1") })),
      withCards(gettext("%(many)s small parts, or %(few)s big parts."), { many, few }),
    ),
    choose(deck, cards, gettext("%(small)s has the larger bottom number, so its part is smaller.")),
    choose(deck, [`3/${many + 2}`, `3/${few + 2}`], sameNumber(), again()),
    choose(
      deck,
      [`${many - 1}/${many}`, large],
      gettext("Many small parts can make more than a few big ones. Look at how many are shaded."),
      again(),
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
        right: gettext("More than a half is always larger than less than a half."),
        wrong: gettext("Does the shading go past the middle?"),
      },
      () => cards.map((one) => h("span.halved", h("b", face(one)), h("span", deck.picture(one)))),
    );
  return [
    choose(
      deck,
      [small, `1/${many}`],
      gettext("These parts are smaller. But what if we take many of them?"),
      gettext("Tap the smaller part."),
    ),
    building(gettext("The top number tells how many to take. Tap to shade them."), [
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
    choose(deck, [`2/${many + 2}`, `2/${bottom(small)}`], sameNumber(), again()),
  ];
}
