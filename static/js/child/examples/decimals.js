// Decimals on hundred squares, and then with their places lined up.

import { deck as perCento } from "../decks/per-cento.js";
import { digitAt, lowest } from "../decks/pictures/places.js";
import { face, h, withCards } from "../dom.js";
import { value } from "../numbers.js";
import { amount } from "./blocks.js";
import { building, cardsToSort, newNumbers, oneAgainstMany, whichIsSmaller } from "./steps.js";

/** @param {number} hundredths */
const square = (hundredths) => perCento.picture(`${hundredths}%`);
/** @param {Card} card */
const hundredthsOf = (card) => Math.round(value(card) * 100);
/** @param {number} hundredths */
const decimal = (hundredths) => String(hundredths / 100);
/** @param {Card[]} cards */
const shortAndLong = (cards) => [...cards].sort((one, other) => lowest(other) - lowest(one));

/** @type {(cards: Card[], then: string) => Step} */
const shadeTenths = (cards, then) =>
  building(
    gettext("Tenths come first. Tap to shade them."),
    cards.map((card) => ({
      card,
      taps: digitAt(card, -1),
      draw: (taps) => square(taps * 10),
      inWords: true,
      tally: (taps) => amount(-1, taps),
    })),
    then,
  );

/** @type {(cards: Card[], then: string) => Step} */
const shadeHundredths = (cards, then) =>
  building(
    gettext("Hundredths come next. Tap to shade them."),
    cards.map((card) => ({
      card,
      taps: digitAt(card, -2),
      draw: (taps) => square(digitAt(card, -1) * 10 + taps),
      inWords: true,
      tally: (taps) => [amount(-1, digitAt(card, -1)), h("br"), amount(-2, taps)],
    })),
    then,
  );

/** @type {(cards: Card[], right: string, prompt?: string) => Step} */
const choose = (cards, right, prompt) =>
  whichIsSmaller(cards, (card) => square(hundredthsOf(card)), {
    right,
    wrong: gettext("Look at the squares. Which has less shaded?"),
  }, prompt);

/** The way to compare them with no squares. @param {Card[]} cards */
function addZero(cards) {
  const [short] = shortAndLong(cards);
  /** @type {(card: Card, padded: boolean) => Content} */
  const lined = (card, padded) => [
    h("b", face(card), card === short && h("i", padded ? 0 : "?")),
    h("small", (padded || card !== short) && amount(-2, hundredthsOf(card))),
  ];
  return building(
    gettext("Tap to make them the same length."),
    [{ taps: 1, draw: (taps) => h("span.lined-up", cards.map((card) => lined(card, taps > 0))) }],
    withCards(gettext("%(short)s is the same as %(padded)s."), { short, padded: `${short}0` }),
  );
}

/** The shorter is larger: 0.5 and 0.45. @type {Example} */
export function tenthsFirst(question) {
  const cards = cardsToSort(question);
  const [short, long] = shortAndLong(cards);
  const few = digitAt(long, -2);
  const longer = decimal(hundredthsOf(short) + 23);
  return [
    oneAgainstMany(
      { label: amount(-1, 1), picture: square(10) },
      { label: amount(-2, few), picture: square(few) },
      gettext("Hundredths are tiny. It takes ten to make one tenth."),
    ),
    shadeTenths(cards, withCards(gettext("%(card)s has more tenths."), { card: short })),
    shadeHundredths(cards, gettext("The hundredths are too small to catch up.")),
    choose(cards, gettext("%(small)s has more digits, but fewer tenths.")),
    addZero(cards),
    choose(
      [short, longer],
      gettext("This time the longer one is larger. The tenths decide, not the length."),
      newNumbers(),
    ),
  ];
}

/** The longer is the shorter with some hundredths more: 0.4 and 0.45. @type {Example} */
export function everyPlaceAdds(question) {
  const cards = cardsToSort(question);
  const [short, long] = shortAndLong(cards);

  return [
    shadeTenths(cards, gettext("The same so far! So look at the next place.")),
    shadeHundredths(cards, gettext("Hundredths are small, but they add more.")),
    choose(cards, gettext("%(large)s is %(small)s and a little more.")),
    addZero(cards),
    choose(
      [short, decimal(hundredthsOf(long) + 30)],
      gettext("%(large)s has hundredths, but it has more tenths too."),
      newNumbers(),
    ),
    choose(
      [decimal(hundredthsOf(short) + 30), long],
      gettext("This time the shorter one is larger. The tenths decide, not the length."),
      newNumbers(),
    ),
  ];
}
