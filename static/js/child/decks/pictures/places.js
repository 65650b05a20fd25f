// Place-value columns, and what is said of them. A place is its power of ten: tenths are −1.

import { h, named, times, withCards } from "../../dom.js";
import { notation, ratio } from "../../numbers.js";

/** @param {number} place */
export const nameOf = (place) =>
  [
    pgettext("place value", "thousandths"),
    pgettext("place value", "hundredths"),
    pgettext("place value", "tenths"),
    pgettext("place value", "ones"),
    pgettext("place value", "tens"),
    pgettext("place value", "hundreds"),
    pgettext("place value", "thousands"),
    pgettext("place value", "ten thousands"),
  ][place + 3];

/** @param {Card} card */
export const inThousandths = (card) => ratio(card)[0] * 1000 / ratio(card)[1];
/** @type {(card: Card, place: number) => number} */
export const digitAt = (card, place) => Math.floor(inThousandths(card) / 10 ** (place + 3)) % 10;
/** The place of its first digit. @param {Card} card */
export const highest = (card) => String(card).split(".")[0].length - 1;
/** The place of its last digit. @param {Card} card */
export const lowest = (card) => 1 - String(ratio(card)[1]).length;

/** The places that any of the cards has, from the left. @param {Card[]} cards */
function placesOf(cards) {
  const top = Math.max(...cards.map(highest));
  return times(top - Math.min(...cards.map(lowest)) + 1, (at) => top - at);
}

/** The first place in which two cards differ. @type {(one: Card, other: Card) => number} */
export const decidingPlace = (one, other) =>
  placesOf([one, other]).filter((place) => digitAt(one, place) !== digitAt(other, place))[0];

/** @type {(large: Card, small: Card) => Required<Omit<MixUpWords, "verdict">>} */
export function placeWords(large, small) {
  const at = decidingPlace(large, small);
  const place = nameOf(at);
  /** @param {string} sentence */
  const say = (sentence) => withCards(sentence, { small, large }, { place });
  const rule = gettext("Start on the left. The first column that is different decides.");
  const missing = at > highest(small) && say(gettext("%(small)s has no %(place)s."));
  let because = gettext("The %(place)s decide: %(less)s is less than %(more)s.");
  if (missing) because = gettext("%(large)s has %(place)s, and %(small)s has none.");
  return {
    ask: gettext("Look at %(one)s and %(other)s. Which is smaller?"),
    rule: missing ? `${missing} ${rule}` : rule,
    because: withCards(
      because,
      { small, large, less: digitAt(small, at), more: digitAt(large, at) },
      { place },
    ),
  };
}

/**
 * One card to a line. Of two that were mixed up, the column that decides is framed.
 * @type {(cards: Card[], options: Comparing, blocks?: (place: number, count: number) => Content) => Described}
 */
export function columns(cards, { kind, mine }, blocks) {
  const places = placesOf(cards);
  const deciding = kind !== undefined && decidingPlace(cards[0], cards[1]);
  /** @type {(card: Card, place: number) => Described} */
  function cell(card, place) {
    const digit = digitAt(card, place);
    const empty = place > highest(card);
    return h(
      "span.digit",
      { class: [card === mine && "mine", place < lowest(card) && "added"] },
      h("b", !empty && digit, !place && places.includes(-1) && h("i", notation().point)),
      blocks?.(place, digit),
    );
  }
  const label = withCards(gettext("%(numbers)s in place-value columns."), {}, {
    numbers: cards.map(named).join("; "),
  });
  return h(
    ".columns",
    {
      role: "img",
      "aria-label": label,
      class: blocks && "with-blocks",
      "--rows": cards.length,
      "--places": places.length,
    },
    places.map((place) =>
      h(
        ".column",
        { class: place === deciding && "deciding" },
        h("small", nameOf(place)),
        cards.map((card) => cell(card, place)),
      )
    ),
  );
}
