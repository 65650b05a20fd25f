// The question on another's turn: which of my cards is closest to the one just drawn? The card is
// only pointed out, so it never leaves the hand or turns gold, as a card that is given up does.

import { icon } from "../../art.js";
import { liveCard, spot } from "../../cards.js";
import { h, named, sure, withCards } from "../../dom.js";
import { numberLine } from "../../lines.js";
import { playedFor } from "../../news.js";
import { drawnCard, inHand, neighbours, yours } from "./pieces.js";

/** @type {(play: CentoPlay, drawn: CentoRange["drawn"]) => string} */
function whoDrew(play, drawn) {
  const words = drawn.source === play.view.seat
    ? gettext("%(name)s drew your %(card)s.")
    : gettext("%(name)s drew %(card)s.");
  return playedFor(play, play.view.active) ??
    withCards(words, { card: drawn.card }, play.active);
}

/**
 * The question but for its stage.
 * @type {(play: Play<Board, SortDraft>, hand: Card[], target: Card) => Scene}
 */
export function pointingOut(play, hand, target) {
  const chosen = play.draft.chosen ?? null;
  const tried = play.retry?.culprits[0];
  /** @param {Card} number */
  function choose(number) {
    // One more tap must not spend the second try on the same card.
    if (number === tried) play.nudge(gettext("You tried that one. Look for a closer card."));
    else if (number === chosen) play.edit({ chosen: null });
    else play.edit({ chosen: number }, "done");
  }
  /** @param {Card} number */
  const held = (number) =>
    spot(inHand(number), named(number), {
      "aria-pressed": number === chosen,
      "aria-disabled": number === tried || null,
      onclick: () => choose(number),
    }, liveCard(play, number, { look: number === tried && "tried" }));
  return {
    name: "nearest",
    prompt: withCards(gettext("Which of your cards is closest to %(card)s?"), { card: target }),
    picture: "nearest",
    rack: yours(hand.map(held), "spotting"),
    point: hand.filter((number) => number !== tried).map(inHand),
    move: chosen === null ? null : { move: "nearest", card: chosen },
    missing: gettext("Tap your closest card. You keep it."),
    judged: true,
    hint: gettext("Tap a card to see it on the line. Try both sides."),
  };
}

/** @param {Described} face */
export const aimedAt = (face) => h(".range.target", icon("next"), face, icon("back"));

/** @type {CentoScreen["scene"]} */
export function nearestScene(play) {
  const { hand, worked } = play.board;
  const drawn = sure(play.board.drawn);
  const chosen = play.draft.chosen ?? null;
  const news = whoDrew(play, drawn);
  // The line reaches both neighbours, so that its length gives neither away.
  const line = {
    cards: [drawn.card],
    marks: worked ? hand : chosen === null ? [] : [chosen],
    reach: neighbours(hand, drawn.card),
  };
  return {
    ...pointingOut(play, hand, drawn.card),
    spoken: [news],
    stage: [
      h(
        ".drew",
        { class: (play.hinted || hand.length > 10) && "tight" },
        h("p", { "aria-hidden": true }, h("span.emblem", play.active.emblem), h("span", news)),
        aimedAt(drawnCard(play, drawn)),
      ),
      (play.hinted || worked) && h(".slip.spotting", numberLine(play.deck, line)),
    ],
  };
}
