// Numbers to 10 and to 20: dots in frames of ten, and the order in which they are counted.

import { withCards } from "../dom.js";
import { inOrder, value } from "../numbers.js";
import { hopping, stops, stretch } from "./hops.js";
import { onTheStairs } from "./stairs.js";
import { building, cardsToSort, newNumbers, whichIsSmaller } from "./steps.js";

/** The first tap puts in `atOnce` dots. @type {(deck: Deck, card: number, atOnce?: number) => Growing} */
function filling(deck, card, atOnce = 1) {
  const counts = [0, ...stops(atOnce, card)];
  return {
    card,
    taps: counts.length - 1,
    draw: (taps) => deck.picture(counts[taps]),
    tally: (taps) => counts[taps],
  };
}

/** @type {(scale: Scale, from: number, small: number, large: number) => Step} */
const countUp = (scale, from, small, large) =>
  building(
    withCards(gettext("Tap to hop up to %(card)s."), { card: large }),
    [{
      ...hopping(scale, stops(from, large), { marks: [small, large] }),
      tally: (hops) => from + hops,
    }],
    withCards(gettext("We say %(small)s before %(large)s. So %(small)s is smaller."), {
      small,
      large,
    }),
  );

const fewerDots = () => gettext("Which one has fewer dots?");

/** @type {Example} */
export function toTen(question, deck) {
  const cards = cardsToSort(question).map(value);
  const [small, large] = inOrder(cards).map(value);
  return [
    building(
      gettext("Tap, tap, tap to count out the dots."),
      cards.map((card) => filling(deck, card)),
      gettext("A number tells how many."),
    ),
    whichIsSmaller(cards, deck.picture, {
      right: gettext("%(small)s has fewer dots, so it is smaller."),
      wrong: fewerDots(),
    }),
    countUp(stretch(0, 10), 0, small, large),
    onTheStairs([...cards, small - 2], deck),
  ];
}

/** A teen, and a single digit that is larger than either of its own. @type {Example} */
export function teens(question, deck) {
  const cards = cardsToSort(question).map(value);
  const [small, large] = inOrder(cards).map(value);
  const prompt = gettext("Tap, tap, tap to count out the dots.");
  const tenAndMore = gettext("%(card)s is a full ten and %(more)s more.");
  return [
    building(
      prompt,
      [filling(deck, large, 10)],
      withCards(tenAndMore, { card: large, more: large - 10 }),
    ),
    building(
      prompt,
      [filling(deck, small, 5)],
      withCards(gettext("%(card)s does not fill a ten."), { card: small }),
    ),
    whichIsSmaller(cards, deck.picture, {
      right: gettext("%(small)s is less than ten. %(large)s is more than ten."),
      wrong: fewerDots(),
    }),
    countUp(stretch(6, 16), small - 1, small, large),
    whichIsSmaller([large + 4, large], deck.picture, {
      right: gettext("Both have a full ten. %(small)s has fewer extra dots."),
      wrong: fewerDots(),
    }, newNumbers()),
  ];
}
