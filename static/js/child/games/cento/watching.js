// The scenes that ask nothing: waiting for others, a range being made, and a turn's end.

import { icon } from "../../art.js";
import { card, cardsHeld, hollow, liveCard } from "../../cards.js";
import { fill, h, sure, times, unseen, withCards } from "../../dom.js";
import { distanceLine, numberLine } from "../../lines.js";
import { playedFor } from "../../news.js";
import { stillThinking, waitingSentence } from "../../others.js";
import { nameplate } from "../../sheets.js";
import { drawnCard, ends, few, foundNearest, range, resting } from "./pieces.js";

const MOST_FLAGS = 5;
/** A larger hand leaves a phone no room for a number line. */
const ROOM_FOR_A_LINE = 12;

/** @type {CentoScreen["scene"]} */
export function turnOver(play) {
  const { rounds } = play.board;
  const past = sure(play.board.past);
  const { hand } = (play.beat?.view ?? play.view).board;
  const count = past.given.flat().length;
  const values = { count, name: play.players[past.seat].name };
  let prompt = ngettext("%(name)s takes %(count)s card.", "%(name)s takes %(count)s cards.", count);
  if (play.players[past.seat].people > 1) {
    prompt = ngettext("%(name)s take %(count)s card.", "%(name)s take %(count)s cards.", count);
  }
  if (past.seat === play.view.seat) {
    prompt = ngettext("You take %(count)s card.", "You take %(count)s cards.", count);
  }
  if (rounds) {
    prompt = ngettext("%(count)s card is put aside.", "%(count)s cards are put aside.", count);
  }
  if (!count) prompt = gettext("No cards were handed over.");
  const to = rounds ? null : `seat-${past.seat}`;
  const given = past.given.flatMap((cards, giver) =>
    cards.map((number, at) =>
      card(number, {
        fly: number ?? `given-${giver}-${at}`,
        from: `seat-${giver}`,
        to,
        look: number !== null && "gold",
      })
    )
  );
  const givers = past.given.map((cards, giver) =>
    cards.length > 0 &&
    h(
      "span.giver",
      h("span", { "aria-hidden": true }, play.players[giver].emblem),
      unseen(play.players[giver].name),
      cardsHeld(cards.length),
    )
  );
  const onTable = [past.drawn.card, past.played, ...past.given.flat()];
  return {
    name: "watch",
    prompt: fill(prompt, values),
    picture: "claim",
    stage: [range(play, past, count ? few(play, given) : icon("none")), h("p.givers", givers)],
    rack: resting(play, hand.filter((number) => !onTable.includes(number))),
  };
}

/** Comes between two questions about the same hand. @type {CentoScreen["scene"]} */
export function cardLaid(play) {
  const [drawn, played] = [sure(play.board.drawn), sure(play.board.played)];
  const seat = play.view.active;
  return {
    name: "watch",
    prompt: playedFor(play, seat) ??
      withCards(
        ngettext(
          "%(name)s lays %(card)s beside %(drawn)s.",
          "%(name)s lay %(card)s beside %(drawn)s.",
          play.active.people,
        ),
        { card: played, drawn: drawn.card },
        play.active,
      ),
    picture: "play",
    stage: range(play, { drawn, played, seat }, null),
    rack: resting(play),
  };
}

/** @param {CentoPlay} play */
function waitingForAnswers(play) {
  return {
    prompt: waitingSentence(play),
    picture: "clock",
    actions: !play.awaited && stillThinking(play),
  };
}

/** The child's card lies ready, while the others answer. @type {CentoScreen["scene"]} */
function ownCardReady(play) {
  const { card: ready } = /** @type {{ card: Card }} */ (play.view.handed_in);
  const secret = playedFor(play, play.view.seat) ?? gettext("Only you can see your card.");
  const waiting = waitingForAnswers(play);
  return {
    ...waiting,
    name: "watch",
    prompt: `${secret} ${waiting.prompt}`,
    stage: h(
      ".range",
      drawnCard(play, sure(play.board.drawn)),
      liveCard(play, ready, { look: "gold" }),
    ),
    rack: resting(play, play.board.hand.filter((number) => number !== ready)),
  };
}

/** Another player has drawn, and their own card is not yet shown. @type {CentoScreen["scene"]} */
function besideTheDrawn(play) {
  const { view, active } = play;
  const drawn = sure(play.board.drawn);
  const choosing = view.waiting.includes(view.active);
  const words = drawn.source === view.seat
    ? gettext("%(name)s drew your %(card)s, and is choosing a card.")
    : gettext("%(name)s drew %(card)s, and is choosing a card.");
  const near = foundNearest(play);
  return {
    name: "watch",
    prompt: playedFor(play, view.active) ?? withCards(words, { card: drawn.card }, active),
    picture: "eye",
    ...(view.handed_in || !choosing) && waitingForAnswers(play),
    stage: [
      h(
        ".range",
        drawnCard(play, drawn),
        choosing ? hollow("?") : card(null, { fly: "ready", from: `seat-${view.active}` }),
      ),
      near !== null && play.board.hand.length <= ROOM_FOR_A_LINE &&
      h(".slip", distanceLine(play.deck, drawn.card, { near: [near] })),
    ],
    rack: resting(play),
  };
}

/** The range is made, and others have yet to claim. @type {CentoScreen["scene"]} */
function claimsComing(play) {
  const [drawn, played] = [sure(play.board.drawn), sure(play.board.played)];
  const { claimed } = play.board;
  const { low, high } = ends(drawn.card, played);
  const marks = claimed && claimed.length <= MOST_FLAGS ? claimed : [];
  const question = gettext("Who has cards between %(low)s and %(high)s?");
  return {
    ...waitingForAnswers(play),
    ...!claimed && { prompt: withCards(question, { low, high }), picture: "eye" },
    name: "watch",
    stage: [
      range(play, { drawn, played, seat: play.view.active }, h("b.more", "…")),
      play.board.hand.length <= ROOM_FOR_A_LINE &&
      h(".slip", numberLine(play.deck, { cards: [low, high], marks, band: true })),
    ],
    rack: resting(play),
  };
}

/** @type {CentoScreen["scene"]} */
export function watch(play) {
  const { drawn, played, counts, past, rounds, options } = play.board;
  const { view } = play;
  if (played !== null) return claimsComing(play);
  if (drawn) return view.handed_in?.move === "play" ? ownCardReady(play) : besideTheDrawn(play);
  const [seat, ...more] = view.waiting;
  let prompt = more.length ? gettext("Waiting for the others.") : gettext("Waiting for %(name)s.");
  // Just after a deal, the view does not say whether a player is sorting or drawing.
  const underWay = past && (!rounds || counts.some((count) => count !== options.hand_size));
  if (underWay) {
    prompt = seat === view.active
      ? ngettext(
        "%(name)s is drawing a card.",
        "%(name)s are drawing a card.",
        play.players[seat].people,
      )
      : ngettext(
        "%(name)s is fitting in the new cards.",
        "%(name)s are fitting in the new cards.",
        play.players[seat].people,
      );
  }
  const fan = h(".fan", times(Math.min(5, counts[seat]), () => card(null)));
  const stage = [!more.length && h("p.owner", nameplate(play.players[seat])), fan];
  return {
    name: "watch",
    prompt: fill(prompt, play.players[seat]),
    picture: "eye",
    stage,
    rack: resting(play),
    turn: more.length ? null : seat,
  };
}
