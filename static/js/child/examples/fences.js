// Both ends of a range: two fences on a number line, and two questions for each card.

import { along, flags, lineBox, ruler } from "../axis.js";
import { icon } from "../art.js";
import { h, withCards } from "../dom.js";
import { inOrder, value } from "../numbers.js";
import { asTask, building, choosing, yesOrNo } from "./steps.js";

/** The height of each fence's arrow. */
const ARROWS = { low: 124, high: 137 };

/**
 * An arrow runs from each of the `open` fences, over the numbers that it lets through. A line drops
 * from the `card`, and meets an arrow or misses it, so that a question needs no reading.
 * @type {(deck: Deck, question: Question<"claim">, open: ("low" | "high")[], card?: Card) => Described}
 */
function field(deck, { low, high, hand }, open, card) {
  const values = [low, high, ...hand].map(value);
  const scale = deck.scale(Math.min(...values), Math.max(...values));
  const x = along(scale);
  const [left, right] = [low, high].map(value).map(x);
  const label = withCards(gettext("A number line with fences at %(low)s and %(high)s."), {
    low,
    high,
  });
  const cards = inOrder(card === undefined ? [low, high] : [low, high, card]);
  /** @param {Card} number */
  function drop(number) {
    const at = x(value(number));
    const passes = { low: at > left, high: at < right };
    return [
      h("path.dropped", { d: `M${at} 108V${ARROWS[open[open.length - 1]]}` }),
      open.map((end) =>
        h("circle.met", { class: passes[end] && "through", cx: at, cy: ARROWS[end], r: 5.5 })
      ),
    ];
  }
  return lineBox(
    { label, top: 12, bottom: 146 },
    open.length > 1 && h("rect.band", { x: left, y: 68, width: right - left, height: 76 }),
    h("path.fence", { d: `M${left} 60V90M${right} 60V90` }),
    ruler(scale),
    flags(cards, scale, (one) => one === card && "mine"),
    open.includes("low") && h("path.lets", { d: `M${left} ${ARROWS.low}H326m-8 -6l8 6l-8 6` }),
    open.includes("high") &&
      h("path.lets.leftwards", { d: `M${right} ${ARROWS.high}H14m8 -6l-8 6l8 6` }),
    card !== undefined && drop(card),
  );
}

/** @type {(deck: Deck, question: Question<"claim">, card: Card) => Step} */
const twoQuestions = (deck, question, card) => (work) => {
  const { low, high } = question;
  /** @param {string} sentence */
  const say = (sentence) => withCards(sentence, { card, low, high });
  const [more, less] = [value(card) > value(low), value(card) < value(high)];
  const verdict = more && less
    ? gettext("Two yeses! %(card)s is between the fences.")
    : gettext("Only one yes. %(card)s is outside the fences.");
  /** @type {(known: number) => Content} */
  const picture = (known) => [
    field(deck, question, known > 1 ? ["low", "high"] : [known ? "high" : "low"], card),
    h(
      "p.checks",
      { "aria-hidden": true },
      [more, less].map((passes, at) =>
        h(
          "span",
          { key: at, class: at < known && (passes ? "passes" : "fails") },
          at < known ? icon(passes ? "tick" : "none") : "?",
        )
      ),
    ),
  ];
  if (!work.tapped.includes(`more-${Number(!more)}`)) {
    const wrong = say(gettext("More is to the right. Is %(card)s to the right of %(low)s?"));
    const prompt = say(gettext("Is %(card)s more than %(low)s?"));
    return choosing(
      prompt,
      yesOrNo(),
      Number(!more),
      { right: "", wrong },
      { above: () => picture(0), name: "more" },
    )(work);
  }
  return choosing(
    `${gettext("Now the other fence.")} ${say(gettext("Is %(card)s less than %(high)s?"))}`,
    yesOrNo(),
    Number(!less),
    {
      right: say(verdict),
      wrong: say(gettext("Less is to the left. Is %(card)s to the left of %(high)s?")),
    },
    { above: (solved) => picture(solved ? 2 : 1), name: "less" },
  )(work);
};

/** The hand has a card above the range, one below it and one inside. @type {Example} */
export function fences(asked, deck) {
  const question = asTask(asked, "claim");
  const { low, high, hand } = question;
  /** @param {string} sentence */
  const say = (sentence) => withCards(sentence, { low, high });
  return [
    building(
      say(gettext("Tap to see what is more than %(low)s.")),
      [{ taps: 1, draw: (taps) => field(deck, question, taps ? ["low"] : []) }],
      say(gettext("It goes on past %(high)s. One fence is not enough!")),
    ),
    building(
      say(gettext("Tap to see what is less than %(high)s too.")),
      [{ taps: 1, draw: (taps) => field(deck, question, taps ? ["low", "high"] : ["low"]) }],
      gettext("Between means inside both fences."),
    ),
    ...hand.map((card) => twoQuestions(deck, question, card)),
  ];
}
