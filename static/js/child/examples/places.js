// Comparing whole numbers place by place, with blocks.

import { decidingPlace, digitAt, highest, nameOf, placeWords } from "../decks/pictures/places.js";
import { fill, withCards } from "../dom.js";
import { inOrder, value } from "../numbers.js";
import { amount, packed, placeChart } from "./blocks.js";
import { building, cardsToSort, newNumbers, oneAgainstMany, whichIsSmaller } from "./steps.js";

/** @type {(cards: Card[], then: string) => Step} */
const build = (cards, then) =>
  building(
    gettext("Tap each number to build it."),
    cards.map((card) => ({
      card,
      taps: 1,
      draw: (taps) => placeChart(card, cards, { empty: !taps }),
    })),
    then,
  );

/** @type {(card: Card, place: number) => string} */
const worth = (card, place) =>
  withCards(gettext("The %(digit)s in %(card)s is worth %(worth)s."), {
    card,
    digit: digitAt(card, place),
    worth: digitAt(card, place) * 10 ** place,
  });

/** @type {(large: number, small: number, count: number) => Step} */
const weigh = (large, small, count) =>
  oneAgainstMany(
    { label: amount(large, 1), picture: packed(large, 1, large) },
    { label: amount(small, count), picture: packed(small, count, large) },
    gettext("Look at the size. The small blocks do not fill the big one."),
  );

/** @type {(cards: Card[], place: number) => Step} */
function count(cards, place) {
  const prompt = [
    gettext("Tap, tap, tap to count the ones."),
    gettext("Tap, tap, tap to count the tens."),
    gettext("Tap, tap, tap to count the hundreds."),
    gettext("Tap, tap, tap to count the thousands."),
  ][place];
  const counts = cards.map((card) => digitAt(card, place));
  /** @type {(card: Card, at: number) => string} */
  const has = (card, at) =>
    withCards(gettext("%(card)s has %(amount)s."), { card }, { amount: amount(place, counts[at]) });
  return building(
    prompt,
    cards.map((card, at) => ({
      card,
      taps: counts[at],
      draw: (counted) => placeChart(card, cards, { lit: place, counted }),
    })),
    counts[0] === counts[1]
      ? gettext("The same so far! So look at the next place.")
      : cards.map(has).join(" "),
  );
}

/** @type {(cards: Card[], prompt?: string) => Step} */
function choose(cards, prompt) {
  const [small, large] = inOrder(cards);
  const lit = decidingPlace(small, large);
  return whichIsSmaller(cards, (card) => placeChart(card, cards, { lit }), {
    right: placeWords(large, small).because,
    wrong: fill(gettext("Look at the %(place)s. Which has fewer?"), { place: nameOf(lit) }),
  }, prompt);
}

/** A second pair, on which the opposite of the wrong idea would fail. @param {Card[]} cards */
const chooseAgain = (cards) => choose(cards, newNumbers());

/** The smaller has the larger last digit: 71 and 28. @type {Example} */
export function bigPlacesFirst(question) {
  const cards = cardsToSort(question);
  const [small, large] = inOrder(cards);
  const top = highest(large);
  return [
    build(cards, `${worth(large, top)} ${worth(small, 0)}`),
    weigh(top, 0, digitAt(small, 0)),
    count(cards, top),
    choose(cards),
    chooseAgain([large, value(large) + 4]),
  ];
}

/** Only the ones differ: 36 and 32. @type {Example} */
export function onesCountToo(question) {
  const cards = cardsToSort(question);
  const [small, large] = inOrder(cards).map(value);
  return [
    build(cards, gettext("They start the same, but they are not the same.")),
    count(cards, 1),
    count(cards, 0),
    choose(cards),
    chooseAgain([small + 10, large]),
  ];
}

/** The shorter has the larger first digit: 120 and 89. @type {Example} */
export function digitsWorth(question) {
  const cards = cardsToSort(question);
  const [small, large] = inOrder(cards);
  const top = highest(large);
  return [
    build(cards, `${worth(large, top)} ${worth(small, top - 1)}`),
    weigh(top, top - 1, digitAt(small, top - 1)),
    count(cards, top),
    choose(cards),
    chooseAgain([value(large) + 10 ** top, large]),
  ];
}

/** They start alike, and then the smaller has a zero: 340 and 304. @type {Example} */
export function zeros(question) {
  const cards = cardsToSort(question);
  const [small, large] = inOrder(cards);
  const top = highest(large);
  const justBelow = digitAt(small, top) * 10 ** top - 11;
  return [
    build(cards, gettext("A 0 means none in that place. It keeps the other digits in theirs.")),
    weigh(top, top - 1, 9),
    count(cards, top),
    count(cards, top - 1),
    choose(cards),
    chooseAgain([small, justBelow]),
  ];
}
