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
  const scale = stretch(Math.min(...hand) - 10, Math.max(...hand) + 10, 10, 1000);
  /** @param {number} card */
  const howFar = (card) =>
    withCards(gettext("The distance from %(card)s to %(drawn)s is %(distance)s."), {
      card,
      drawn,
      distance: distance(card, drawn),
    });
  const round = Math.round(drawn / 1000) * 1000;
  /** @param {number} card */
  const path = (card) => card === near ? [drawn, round, near] : stops(drawn, card, 10);
  /** @type {(card: number) => HopOptions} */
  const marked = (card) => ({ labels: "size", marks: [drawn, card] });
  /** @type {(card: number, prompt: string) => Step} */
  const measure = (card, prompt) =>
    building(
      withCards(prompt, { drawn, round, card }),
      [{
        ...hopping(scale, path(card), marked(card)),
        tally: (hops) => distance(drawn, path(card)[hops]),
      }],
      howFar(card),
    );
  const pair = [drawn, near];
  return [
    measure(far, gettext("Tap to hop in tens from %(drawn)s to %(card)s.")),
    measure(near, gettext("Tap to hop to %(round)s first, and then to %(card)s.")),
    choosing(
      withCards(gettext("Tap the number that is closer to %(card)s."), { card: drawn }),
      hand.map((card) => ({
        label: named(card),
        card,
        picture: hopLine(scale, path(card), marked(card)),
      })),
      hand.indexOf(near),
      {
        right: gettext("Numbers can look very different and still be close."),
        wrong: `${gettext("It looks alike, but add up the hops.")} ${howFar(far)}`,
      },
    ),
    whichIsSmaller(pair, deck.picture, {
      right: gettext("Start on the left. The first column that is different decides."),
      wrong: gettext("Look at the thousands first."),
    }),
  ];
}
