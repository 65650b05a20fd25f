// Which end is the small one: cards go up stairs that rise from the left.

import { card, hollow } from "../cards.js";
import { h, named, times, withCards } from "../dom.js";
import { inOrder } from "../numbers.js";
import { building, cardsToSort, choosing, flight, laidOut, tappable } from "./steps.js";

const STAIRS = 5;

/** The child lays the cards, the smallest first. @type {(cards: Card[], deck: Deck) => Step} */
export const onTheStairs = (cards, deck) => (work) => {
  const order = inOrder(cards);
  /** @param {Card} number */
  const id = (number) => `loose-${cards.indexOf(number)}`;
  let laid = 0;
  /** @type {string[]} */
  let refused = [];
  for (const tap of work.tapped) {
    if (laid < order.length && tap === id(order[laid])) [laid, refused] = [laid + 1, []];
    else refused.push(tap);
  }
  const open = cards.filter((number) =>
    order.indexOf(number) >= laid && !refused.includes(id(number))
  );
  /** @type {(number: Card, look?: Look) => Described} */
  const pictured = (number, look) => card(number, { picture: deck.picture(number), look });
  const loose = cards.map((number) =>
    open.includes(number)
      ? h("button.spot", tappable(work, id(number), named(number)), pictured(number))
      : order.indexOf(number) < laid
      ? h("span.hollow.faint", { key: id(number) })
      : h("span", { key: id(number) }, pictured(number, "doubted"))
  );
  const whole = laid === order.length;
  const reply = whole
    ? gettext("Small to large, from left to right.")
    : refused.length > 0 && gettext("There is a smaller card. That one goes first.");
  const standing = order.map((number, at) =>
    at < laid ? pictured(number) : hollow(at === laid && "?")
  );
  return {
    prompt: laid
      ? whole ? gettext("Up the stairs they go!") : gettext("Tap the smallest card that is left.")
      : gettext("Tap the smallest card. It goes on the low step."),
    sheet: laidOut(flight(standing), reply, { answers: loose, look: whole ? "passes" : "fails" }),
    point: open.map(id),
    mistaken: refused.length > 0,
  };
};

/** Three cards that are easy to compare. @type {Example} */
export function stairs(question, deck) {
  const cards = cardsToSort(question);
  const order = inOrder(cards);
  const rows = [[...order].reverse(), order];
  return [
    building(gettext("The frog starts low, on the left. Tap to go up."), [{
      taps: STAIRS - 1,
      draw: (taps) =>
        flight(
          times(STAIRS, (at) => h("span.climber", { "aria-hidden": true }, at === taps && "🐸")),
        ),
    }], gettext("Numbers go up the same way: the smallest comes first.")),
    onTheStairs(cards, deck),
    choosing(
      gettext("Tap the row that starts with the smallest."),
      rows.map((row) => ({
        label: row.map(named).join("; "),
        unlabelled: true,
        picture: flight(
          row.map((number) => card(number)),
          row.map((number) => order.indexOf(number) + 1),
        ),
      })),
      1,
      {
        right: withCards(gettext("%(card)s is the smallest, so it goes on the left."), {
          card: order[0],
        }),
        wrong: gettext("These stairs go down. Ours go up."),
      },
    ),
  ];
}
