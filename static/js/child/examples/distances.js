// The closer of two large numbers, where the one that looks alike is further away.

import { named, withCards } from "../dom.js";
import { distance, value } from "../numbers.js";
import { hopLine, hopping, stops, stretch } from "./hops.js";
import { asTask, building, choosing, whichIsSmaller } from "./steps.js";

/** All are whole tens, and the closer card is across a whole thousand. @type {Example} */
export function closeCalls(question, deck) {
  const asked = asTask(question, "nearest");
  const [drawn, hand] = [value(asked.drawn), asked.hand.map(value)];
  const [near, far] = [...hand].sort((one, other) => distance(one, drawn) - distance(other, drawn));
  const scale = stretch(Math.min(...hand) - 10, Math.max(...hand) + 10, 10, 50);
  /** @param {number} card */
  const howFar = (card) =>
    withCards(gettext("The distance from %(card)s to %(drawn)s is %(distance)s."), {
      card,
      drawn,
      distance: distance(card, drawn),
    });
  /** @param {number} card */
  const measure = (card) =>
    building(
      withCards(gettext("Tap to hop in tens from %(drawn)s to %(card)s."), { drawn, card }),
      [{ ...hopping(scale, stops(drawn, card, 10), "size"), tally: (hops) => hops * 10 }],
      howFar(card),
    );
  const pair = [drawn, near];
  return [
    measure(far),
    measure(near),
    choosing(
      withCards(gettext("Tap the number that is closer to %(card)s."), { card: drawn }),
      hand.map((card) => ({
        label: named(card),
        card,
        picture: hopLine(scale, stops(drawn, card, 10), "size"),
      })),
      hand.indexOf(near),
      {
        right: gettext("Numbers can look very different and still be close."),
        wrong: `${gettext("It looks alike, but count the hops.")} ${howFar(far)}`,
      },
    ),
    whichIsSmaller(pair, deck.picture, {
      right: gettext("Start on the left. The first column that is different decides."),
      wrong: gettext("Look at the thousands first."),
    }),
  ];
}
