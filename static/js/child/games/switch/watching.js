// When nothing is asked: another's turn, waiting for the last answers, and how a turn ended.

import { icon } from "../../art.js";
import { card } from "../../cards.js";
import { fill, h, sure, withCards } from "../../dom.js";
import { playedFor } from "../../news.js";
import { stillThinking, waitingSentence } from "../../others.js";
import { nameplate } from "../../sheets.js";
import {
  ghostOver,
  isLong,
  lying,
  market,
  ownRow,
  pile,
  rowsButton,
  strip,
  yourRow,
} from "./table.js";

/** @type {SwitchScreen["beats"]} */
export function beats(before, after) {
  if (after.turn === before.turn) return [];
  const { seat, extra_turn } = sure(after.board.past);
  if (after.board.rounds.played === before.board.rounds.played) {
    return [{ kind: "turn", seat, ms: extra_turn ? 4000 : 3000 }];
  }
  // The next round is dealt already, and the child has yet to see how this one ended.
  const board = { ...before.board, rows: sure(after.board.scored_rows) };
  // After missed views, the last turn may not be the one that ended the round.
  const winner = board.rows.findIndex((cards) => !cards.includes(null));
  const moved = after.turn === before.turn + 1;
  return [{ kind: "turn", seat: winner, ms: 4000, moved, view: { ...before, board } }];
}

/** @type {(play: SwitchPlay, seat: number) => string} */
function whatHappened(play, seat) {
  const { feedback } = play.view;
  const { did, extra_turn, card } = sure(play.board.past);
  const mine = seat === play.view.seat;
  if (extra_turn) {
    return mine ? gettext("Next-door numbers! You get another turn.") : ngettext(
      "Next-door numbers! %(name)s gets another turn.",
      "Next-door numbers! %(name)s get another turn.",
      play.players[seat].people,
    );
  }
  if (playedFor(play, seat)) {
    return {
      shift: gettext("A card was moved."),
      place: gettext("%(card)s was placed."),
      discard: gettext("%(card)s was discarded."),
    }[did];
  }
  if (
    mine && feedback?.final && feedback.answer.task === "place" && feedback.answer.card === card
  ) {
    return gettext("After two tries, %(card)s is discarded.");
  }
  if (did === "shift") {
    return mine ? gettext("You moved a card.") : gettext("%(name)s moved a card.");
  }
  if (did === "place") {
    return mine ? gettext("You placed %(card)s.") : gettext("%(name)s placed %(card)s.");
  }
  return mine ? gettext("You discarded %(card)s.") : gettext("%(name)s discarded %(card)s.");
}

/** @type {(player: Player, cards: SwitchRow, held: Content, options?: (at: number) => CardOptions) => Described} */
const theirRow = (player, cards, held, options) =>
  h(
    ".theirs-row",
    { class: isLong(cards) && "long" },
    h("p.whose", nameplate(player), held),
    strip(cards, options),
  );

/**
 * `newest` is picked out, and may still be on its way there.
 * @type {(board: SwitchBoard, seat: number, newest?: Card | false) => Described}
 */
function discards(board, seat, newest = false) {
  /** @param {Card} number */
  const thrown = (number) =>
    card(number, { fly: number, from: `seat-${seat}`, look: number === newest && "gold raised" });
  const numbers = new Set([...board.discards, ...newest === false ? [] : [newest]]);
  return market(pile(board), [...numbers].map(thrown), "watched");
}

/** @type {(play: SwitchPlay, beat: Beat<SwitchBoard>) => Omit<Scene, "name">} */
function turnOver(play, beat) {
  const { board } = beat.view ?? play.view;
  const seat = sure(beat.seat);
  const mine = seat === play.view.seat;
  const cards = sure(board.rows[seat]);
  const full = !cards.includes(null);
  const past = !beat.view || beat.moved ? play.board.past : null;
  /** @param {number} at */
  const moved = (at) => at === (past?.to ?? past?.position) && "gold raised";

  const winner = mine
    ? gettext("Your row is full!")
    : ngettext("%(name)s has a full row!", "%(name)s have a full row!", play.players[seat].people);
  const sentence = withCards(
    full ? winner : whatHappened(play, seat),
    { card: past?.card },
    play.players[seat],
  );
  const prize = full ? "star" : past?.extra_turn && "again";
  /** @type {(at: number) => CardOptions} */
  const flying = (at) => moved(at) ? { look: moved(at), fly: cards[at], from: `seat-${seat}` } : {};
  const own = sure(board.rows[play.view.seat]);
  return {
    prompt: [!full && playedFor(play, seat), sentence].filter(Boolean).join(" "),
    picture: prize || "eye",
    stage: [
      !mine && theirRow(play.players[seat], cards, prize && icon(prize), flying),
      mine && prize
        ? h(".prize", icon(prize))
        : discards(board, seat, past?.did === "discard" && past.card),
    ],
    rack: yourRow(play, own.map((number, at) => lying(play, number, mine && moved(at)))),
  };
}

/** @type {(play: SwitchPlay, move: Move) => Omit<Scene, "name">} */
function handedIn(play, move) {
  const { board, view, table } = play;
  const taken = sure(board.taken);
  const mine = view.active === view.seat;
  // An answer that was wrong, or given for the child, is not shown as where the card goes.
  const stands = table.last_move?.by === "child" && !view.feedback;
  const chosen = (move.move === "place" || (move.move === "fit" && stands)) ? move.position : null;
  const held = card(taken, { fly: taken, look: "gold" });
  const laid = mine ? lying(play, taken, "gold raised") : ghostOver(play, taken);
  return {
    prompt: waitingSentence(play),
    picture: "clock",
    stage: [
      mine
        ? discards(board, view.seat, move.move === "discard" && taken)
        : theirRow(play.active, sure(board.rows[view.active]), held),
      stillThinking(play),
    ],
    rack: yourRow(
      play,
      ownRow(play).map((number, at) => at === chosen ? laid : lying(play, number)),
    ),
  };
}

/** @type {(play: SwitchPlay) => Omit<Scene, "name">} */
function anothersTurn(play) {
  const { board, view } = play;
  const doing = board.holding
    ? ngettext(
      "%(name)s is looking for a place.",
      "%(name)s are looking for a place.",
      play.active.people,
    )
    : ngettext("%(name)s is choosing a card.", "%(name)s are choosing a card.", play.active.people);
  const held = board.holding &&
    card(board.taken, {
      fly: board.taken ?? "held",
      from: "pile",
      look: board.taken !== null && "gold",
    });
  return {
    prompt: fill(doing, play.active),
    picture: "eye",
    stage: [
      theirRow(play.active, sure(board.rows[view.active]), held),
      discards(board, view.active),
    ],
    rack: yourRow(play, ownRow(play).map((number) => lying(play, number))),
  };
}

/**
 * The longest wait of a game, since another child may still be in the guided turn.
 * @type {(play: SwitchPlay) => Omit<Scene, "name">}
 */
const othersSettingUp = (play) => ({
  prompt: waitingSentence(play),
  picture: "clock",
  turn: null,
  stage: stillThinking(play),
  rack: yourRow(play, ownRow(play).map((number) => lying(play, number))),
});

/** @type {SwitchScreen["scene"]} */
export function watchScene(play) {
  const { beat, view } = play;
  const rest = { name: "watch", actions: rowsButton(play) };
  if (beat) return { ...rest, ...turnOver(play, beat) };
  if (!play.board.rows.every(Boolean)) return { ...rest, ...othersSettingUp(play) };
  return { ...rest, ...view.handed_in ? handedIn(play, view.handed_in) : anothersTurn(play) };
}
