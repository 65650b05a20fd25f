// What several of Cento's scenes draw.

import { icon } from "../../art.js";
import { liveCard, row } from "../../cards.js";
import { h } from "../../dom.js";
import { inOrder, value } from "../../numbers.js";

/** @type {(one: Card, other: Card) => { low: Card, high: Card }} */
export function ends(one, other) {
  const [low, high] = inOrder([one, other]);
  return { low, high };
}

/** @type {(items: Described[], look?: Look) => Described} */
export const yours = (items, look) => row(items, { label: gettext("Your cards"), look });

/** @param {Card} number */
export const inHand = (number) => `hand-${number}`;

/**
 * The cards of a hand that lie next to `number`, on either side.
 * @type {(hand: Card[], number: Card) => Card[]}
 */
export function neighbours(hand, number) {
  const rising = inOrder(hand);
  return [
    ...rising.filter((other) => value(other) < value(number)).slice(-1),
    ...rising.filter((other) => value(other) > value(number)).slice(0, 1),
  ];
}

/** The card that the child has just found to be closest, if they did. @param {CentoPlay} play */
export function foundNearest({ view, table }) {
  const own = (table.last_move?.by ?? "child") === "child";
  return own && !view.feedback && view.handed_in?.move === "nearest" ? view.handed_in.card : null;
}

/** The hand, when it cannot be tapped. @param {CentoPlay} play */
export function resting(play, hand = play.board.hand) {
  const { board, ranks, seat } = play.beat?.view ?? play.view;
  const praise = gettext("No cards left. Well done!");
  const over = ranks[seat] !== null || (play.beat && !play.beat.laid);
  if (over && !board.counts[seat]) return h("p.emptied", icon("star"), praise);
  const claimed = play.board.claimed ?? [];
  const near = !play.beat && foundNearest(play);
  /** @param {Card} number */
  const look = (number) => claimed.includes(number) ? "gold raised" : number === near && "near";
  return yours(hand.map((number) => liveCard(play, number, { look: look(number) })));
}

/** @param {CentoPlay} play @param {CentoRange["drawn"]} drawn */
export const drawnCard = (play, drawn) =>
  liveCard(play, drawn.card, { from: `seat-${drawn.source}` });

/**
 * The two cards of a range, smaller first, with `inside` between them.
 * @type {(play: CentoPlay, range: CentoRange, inside: Content, props?: Props) => Described}
 */
export function range(play, { drawn, played, seat }, inside, props = {}) {
  const cards = [drawnCard(play, drawn), liveCard(play, played, { from: `seat-${seat}` })];
  const [low, high] = value(drawn.card) < value(played) ? cards : cards.reverse();
  return h(".range", low, h(".inside", props, inside), high);
}

/** As many as fit inside a range. @type {(play: Play, cards: Described[]) => Content} */
export function few(play, cards) {
  const most = play.deck.key ? 3 : 4;
  const more = cards.length - most;
  return more > 0 ? [cards.slice(0, most - 1), h("b.more", `+${more + 1}`)] : cards;
}
