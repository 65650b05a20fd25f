// What a child is told about a new view: above all, who really made a move.

import { fill } from "./dom.js";
import { keep, recall } from "./memory.js";
import { clearToast, toast } from "./toast.js";

const STAND_INS = ["bot", "clock"];

export const wasPlayedFor = (player) => STAND_INS.includes(player.played_for_by);

/** Says who moved in the place of the child at `seat`, or is null. */
export function playedFor({ players, view }, seat) {
  const player = players[seat];
  if (!wasPlayedFor(player)) return null;
  const clock = player.played_for_by === "clock";
  if (seat === view.seat) {
    return clock ? gettext("The clock played for you.") : gettext("A bot played for you.");
  }
  const words = clock
    ? gettext("The clock played for %(name)s.")
    : gettext("A bot played for %(name)s.");
  return fill(words, player);
}

function missed(table, returning) {
  const { last_move: last, view } = table;
  const left = recall("unfinished", null);
  keep("unfinished", null, view.finished ? null : table.id);
  if (STAND_INS.includes(last?.by) && !recall("told", last.task)) {
    keep("told", last.task, true);
    return last.by === "clock"
      ? gettext("Time ran out, so the clock played for you.")
      : gettext("A bot played for you while you were away.");
  }
  return returning && left && left !== table.id &&
    gettext("A new game began while you were away.");
}

/** `sent` is the move that this tablet sent for the task that `before` named, if it sent one. */
export function tellNews(before, { table, stand_in }, { sent, returning }) {
  if (before && !table) clearToast();
  if (!table || stand_in) return;
  const notice = missed(table, returning);
  const { task, by } = table.last_move ?? {};
  if (notice) toast(notice, { waits: true });
  else if (before?.number === null && table.number) {
    toast(fill(gettext("Now you play at table %(number)s."), table));
  } else if (sent?.judged && task === before.task && by === "child" && !table.view.feedback) {
    toast(gettext("That’s right!"), { look: "cheer" });
  }
}
