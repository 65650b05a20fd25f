// The claim: which of my cards lie between the two on the table?

import { button, icon } from "../../art.js";
import { card, liveCard, spot } from "../../cards.js";
import { h, named, sure, withCards } from "../../dom.js";
import { numberLine } from "../../lines.js";
import { claimMistake } from "../../mistakes.js";
import { cardFrom } from "../../numbers.js";
import { ends, few, inHand, range, yours } from "./pieces.js";

/**
 * A claim but for its stage. `stage` is given what lies inside the range, and that place's props.
 * @type {(play: Play<Board, ClaimDraft>, question: { hand: Card[], low: Card, high: Card },
 *   stage: (inside: Content, props: Props) => Content) => Scene}
 */
export function claiming(play, { hand, low, high }, stage) {
  // A second try starts with nothing ticked. Unticking only the wrong cards would answer it.
  const { picked = [], none = false } = play.draft;
  const tried = play.retry?.answer;
  const explained = tried?.task === "claim" && claimMistake(play.deck, tried).card;
  /** @param {Card} number */
  const others = (number) => picked.filter((other) => other !== number);
  /** @param {Card} number */
  const pick = (number) => play.edit({ picked: [...others(number), number], none: false });
  /** @param {Card} number */
  const held = (number) => {
    const on = picked.includes(number);
    const look = on && number === explained && "doubted";
    return spot(inHand(number), named(number), {
      "aria-pressed": on,
      "data-drag": number,
      onclick: () => on ? play.edit({ picked: others(number) }) : pick(number),
    }, liveCard(play, number, { look }));
  };
  const copies = few(
    play,
    picked.map((number) =>
      card(number, { fly: `picked-${number}`, from: inHand(number), look: "gold" })
    ),
  );
  const inside = none ? icon("none") : picked.length ? copies : h("b.more", "?");
  return {
    name: "claim",
    prompt: withCards(gettext("Which of your cards are between %(low)s and %(high)s?"), {
      low,
      high,
    }),
    picture: "claim",
    stage: stage(inside, { onland: (number) => pick(cardFrom(number)), "aria-hidden": true }),
    rack: yours(hand.map(held)),
    actions: button(
      "none",
      "none",
      pgettext("no cards", "None"),
      () => play.edit({ picked: [], none: !none }, "done"),
      { "aria-pressed": none },
    ),
    point: [...hand.map(inHand), "none"],
    move: none || picked.length ? { move: "claim", cards: picked } : null,
    missing: gettext("Tap the cards that are between, or tap None."),
    judged: true,
    hint: gettext("Look for numbers in the shaded part of the line."),
  };
}

/** @type {CentoScreen["scene"]} */
export function claimScene(play) {
  const { hand, worked } = play.board;
  const [drawn, played] = [sure(play.board.drawn), sure(play.board.played)];
  const { low, high } = ends(drawn.card, played);
  const line = { cards: [low, high], marks: worked ? hand : [], band: true };
  return claiming(play, { hand, low, high }, (inside, props) => [
    range(play, { drawn, played, seat: play.view.active }, inside, props),
    (play.hinted || worked) && h(".slip", numberLine(play.deck, line)),
  ]);
}
