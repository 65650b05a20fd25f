// When nothing is asked: another's turn, waiting for the last answers, and how a turn ended.

import { hollow, row } from "../../cards.js";
import { fill, h, sure } from "../../dom.js";
import { playedFor } from "../../news.js";
import { stillThinking, waitingSentence } from "../../others.js";
import {
  chips,
  dial,
  heldCard,
  inPlay,
  LIMIT,
  playedBy,
  startingDial,
  stock,
  sum,
  total,
} from "./table.js";

/** @type {HundredScreen["beats"]} */
export function beats(before, after) {
  if (after.turn === before.turn) return [];
  const { seat, result } = sure(after.board.past);
  return [{ kind: "turn", seat, ms: result > LIMIT ? 4500 : 3000 }];
}

/** @type {(play: HundredPlay, past: HundredTurn) => string} */
function whatHappened(play, past) {
  const { feedback, seat } = play.view;
  const mine = past.seat === seat;
  if (past.result > LIMIT) {
    return mine ? gettext("Over 100! You lose a chip.") : ngettext(
      "Over 100! %(name)s loses a chip.",
      "Over 100! %(name)s lose a chip.",
      play.players[past.seat].people,
    );
  }
  // The child's last feedback may be about another's card.
  const missed = feedback?.final && feedback.answer.task === "say" &&
    feedback.answer.card === past.played.card && feedback.answer.before === past.before;
  if (playedFor(play, past.seat) || (mine && missed)) return gettext("It makes %(total)s.");
  return mine ? gettext("You made %(result)s.") : gettext("%(name)s made %(result)s.");
}

/** @type {(play: HundredPlay) => Omit<Scene, "name">} */
function turnOver(play) {
  const { board } = play;
  const past = sure(board.past);
  const over = past.result > LIMIT;
  const values = { name: play.players[past.seat].name, result: past.result, total: past.result };
  const sentences = [playedFor(play, past.seat), fill(whatHappened(play, past), values)];
  const caption = over
    ? [
      h("span.holds.losing", { "aria-hidden": true }, chips(play.view, past.seat)),
      fill(gettext("The total stays at %(total)s."), board),
    ]
    : board.effects[past.played.card].kind === "reverse" && gettext("Play turns round!");
  return {
    prompt: sentences.filter(Boolean).join(" "),
    picture: "eye",
    stage: [
      sum(
        startingDial(play, past.before),
        playedBy(play, past.played, past.seat),
        dial(past.result, over ? "over" : "gold"),
      ),
      h("p.caption", caption),
    ],
  };
}

/** @type {(play: HundredPlay) => Omit<Scene, "name">} */
function beforeTheTotal(play) {
  // A neighbour can see this tablet, so even the child's own total stays covered.
  if (play.view.handed_in) {
    return {
      prompt: waitingSentence(play),
      picture: "clock",
      stage: [inPlay(play, dial("?")), stillThinking(play)],
    };
  }
  if (play.board.played) {
    return {
      prompt: fill(
        ngettext(
          "%(name)s is working it out. Can you?",
          "%(name)s are working it out. Can you?",
          play.active.people,
        ),
        play.active,
      ),
      picture: "eye",
      stage: [inPlay(play, dial("?")), h("p.caption")],
    };
  }
  return {
    prompt: fill(
      ngettext("%(name)s is choosing a card.", "%(name)s are choosing a card.", play.active.people),
      play.active,
    ),
    picture: "eye",
    stage: [h(".piles", stock(play), total(play), hollow()), h("p.caption")],
  };
}

/** @param {HundredPlay} play */
function resting(play) {
  if (!play.board.hand.length) return h("p.emptied", gettext("No chips left. Well played!"));
  return row(play.board.hand.map((_, at) => heldCard(play, at)), {
    label: gettext("Your cards"),
    look: "held",
  });
}

/** @type {HundredScreen["scene"]} */
export const watchScene = (play) => ({
  name: "watch",
  rack: resting(play),
  ...(play.beat ? turnOver : beforeTheTotal)(play),
});
