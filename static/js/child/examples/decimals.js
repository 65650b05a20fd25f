// Decimals on hundred squares, and then with their places lined up.

import { deck as perCento } from "../decks/per-cento.js";
import { columns, digitAt, lowest } from "../decks/pictures/places.js";
import { face, fill, h, withCards } from "../dom.js";
import { inOrder, value } from "../numbers.js";
import { amount } from "./blocks.js";
import { building, cardsToSort, choosing, whichIsSmaller } from "./steps.js";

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
    gettext("The first digit after the point counts tenths. Tap to shade them."),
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
    gettext("The next digit counts hundredths. Tap to shade them."),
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
  const [short, long] = shortAndLong(cards);
  const [small, large] = inOrder(cards);
  const padded = `${short}0`;
  const same = withCards(gettext("%(short)s is the same as %(padded)s."), { short, padded });
  const less = fill(gettext("%(less)s is less than %(more)s."), {
    less: amount(-2, hundredthsOf(small)),
    more: amount(-2, hundredthsOf(large)),
  });
  /** @type {(card: Card, end: Content) => Content} */
  const lined = (card, end) => h("span", face(card), end);
  return building(gettext("Tap to make them the same length."), [{
    taps: 1,
    draw: (taps) =>
      taps ? columns(cards, { room: "all", kind: "place" }) : h(
        "span.lined-up",
        cards.map((card) => lined(card, card !== long && h("i", "?"))),
      ),
  }], `${same} ${less}`);
}

/** The shorter is larger: 0.5 and 0.45. @type {Example} */
export function tenthsFirst(question) {
  const cards = cardsToSort(question);
  const [short, long] = shortAndLong(cards);
  const [one, many] = [amount(-1, 1), amount(-2, digitAt(long, -2))];
  const longer = decimal(hundredthsOf(short) + 23);
  return [
    choosing(
      gettext("Which is more? Tap it."),
      [{ label: many, picture: square(digitAt(long, -2)) }, { label: one, picture: square(10) }],
      1,
      {
        right: fill(gettext("%(one)s is more than %(many)s."), { one, many }),
        wrong: gettext("Hundredths are tiny. It takes ten to make one tenth."),
      },
    ),
    shadeTenths(cards, withCards(gettext("%(card)s has more tenths."), { card: short })),
    shadeHundredths(cards, gettext("The hundredths are too small to catch up.")),
    choose(cards, gettext("%(small)s has more digits, but fewer tenths.")),
    addZero(cards),
    choose(
      [short, longer],
      gettext("This time the longer one is larger. The tenths decide, not the length."),
      gettext("New numbers! Tap the smaller one."),
    ),
  ];
}

/** The longer is the shorter with some hundredths more: 0.4 and 0.45. @type {Example} */
export function everyPlaceAdds(question) {
  const cards = cardsToSort(question);
  const [short, long] = shortAndLong(cards);
  const again = gettext("New numbers! Tap the smaller one.");
  return [
    shadeTenths(cards, gettext("The same so far! So look at the next place.")),
    shadeHundredths(cards, gettext("Hundredths are small, but they add more.")),
    choose(cards, gettext("%(large)s is %(small)s and a little more.")),
    addZero(cards),
    choose(
      [short, decimal(hundredthsOf(long) + 30)],
      gettext("%(large)s has hundredths, but it has more tenths too."),
      again,
    ),
    choose(
      [decimal(hundredthsOf(short) + 30), long],
      gettext("This time the shorter one is larger. The tenths decide, not the length."),
      again,
    ),
  ];
}
