// What kind of wrong answer some cards make, and which of them show it best. A kind only chooses
// the picture to explain with: it says nothing about the child.

import { distance, inOrder, value } from "./numbers.js";

/** A hand with one slip in it is still backwards. */
const SHARE_BACKWARDS = 0.8;

/** @param {number[]} numbers */
const neverFalls = (numbers) => numbers.every((number, at) => !at || numbers[at - 1] <= number);

/** @param {number[]} laid */
function runsBackwards(laid) {
  const pairs = laid.flatMap((one, at) => laid.slice(at + 1).map((other) => one > other));
  return laid[0] > laid[laid.length - 1] &&
    pairs.filter(Boolean).length >= pairs.length * SHARE_BACKWARDS;
}

/** @type {(deck: DeckScreen, one: Card, other: Card, setting: TrapSetting) => string | null} */
export function trapBetween(deck, one, other, setting) {
  const [small, large] = inOrder([one, other]);
  return deck.trap(large, small, setting);
}

/**
 * `cards` are in the order in which they were laid.
 * @type {(deck: DeckScreen, answer: Tasks["sort"]["answer"]) => SortMistake}
 */
export function sortMistake(deck, { held, loose, laid }) {
  const values = laid.map(value);
  const at = values.findIndex((number, index) => number > values[index + 1]);
  const pair = [laid[at], laid[at + 1]];
  if (laid.length > 2) {
    const habit = Object.keys(deck.habits).find((name) => neverFalls(laid.map(deck.habits[name])));
    // A habit can turn a whole hand round, as in −3, −7, −12.
    // So can a guess at the order of cards that share a ten.
    const misread = deck.youngest ? habit === "ones" : habit;
    if (!held.length && runsBackwards(values) && !misread) {
      return { kind: "backwards", cards: [laid[0], laid[laid.length - 1]] };
    }
    if (habit) return { kind: habit, cards: pair };
    // Where two neighbours have changed places, either could be called the stray.
    const strays = pair.filter((one) =>
      loose.includes(one) && neverFalls(laid.filter((other) => other !== one).map(value))
    );
    if (strays.length === 1) return { kind: "stray", cards: strays };
  }
  const trap = deck.trap(pair[0], pair[1], { task: "sort" });
  return { kind: trap ?? (laid.length === 2 ? "backwards" : "pair"), cards: pair };
}

/**
 * `end` is the end of the range that `card` lies beyond, or for a missed card the nearer one.
 * @type {(deck: DeckScreen, answer: Tasks["claim"]["answer"]) => ClaimMistake}
 */
export function claimMistake(deck, { hand, low, high, picked }) {
  /** @param {Card} card */
  const aboveLow = (card) => value(card) > value(low);
  /** @param {Card} card */
  const belowHigh = (card) => value(card) < value(high);
  /** @param {Card} card */
  const inside = (card) => aboveLow(card) && belowHigh(card);
  /** @param {Card} card */
  const endNear = (card) => distance(card, low) < distance(card, high) ? low : high;
  /** @type {(kind: string, card: Card, trapped?: boolean) => ClaimMistake} */
  const about = (kind, card, trapped = false) => ({ kind, card, end: endNear(card), trapped });
  /** @param {(card: Card) => boolean} test */
  const pickedJust = (test) => hand.every((card) => picked.includes(card) === test(card));

  const outside = hand.filter((card) => picked.includes(card) && !inside(card));
  if (!outside.length) {
    return about("missed", hand.filter((card) => inside(card) && !picked.includes(card))[0]);
  }
  const [first, last] = [outside[0], outside[outside.length - 1]];
  let misread = null;
  if (pickedJust(aboveLow)) misread = about("one end", last);
  else if (pickedJust(belowHigh)) misread = about("one end", first);
  else if (outside.length > 1 && pickedJust((card) => !inside(card))) {
    misread = about("outside", first);
  }
  const accounted = misread !== null;
  const [trap, ...others] = outside.map((card) =>
    trapBetween(deck, card, endNear(card), { task: "claim", card, low, high, accounted })
  );
  if (trap && others.every((other) => other === trap)) return about(trap, first, true);
  return misread ?? about("stray", first);
}
