// What a child is told about a new view: above all, who really made a move.

import { fill } from "./dom.js";
import { keep, recall } from "./memory.js";
import { cheer, clearToast, toast } from "./toast.js";

/** @param {string | null} by */
const isStandIn = (by) => by === "bot" || by === "clock";

/** @param {Player} player */
export const wasPlayedFor = (player) => isStandIn(player.played_for_by);

/**
 * Says who moved in the place of the child at `seat`, or is null.
 * @type {(play: Play, seat: number) => string | null}
 */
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

/** @type {(table: Table, returning: boolean) => string | 0 | Nothing} */
function missed(table, returning) {
  const { last_move: last, view } = table;
  const left = recall("unfinished", null);
  keep("unfinished", null, view.finished ? null : table.id);
  if (last && isStandIn(last.by) && !recall("told", last.task)) {
    keep("told", last.task, true);
    return last.by === "clock"
      ? gettext("Time ran out, so the clock played for you.")
      : gettext("A bot played for you while you were away.");
  }
  return returning && left && left !== table.id &&
    gettext("A new game began while you were away.");
}

/** Returns the notice that it gave, if any. @type {(...news: Parameters<TabletPage["onNews"]>) => string} */
export function tellNews(before, { table, stand_in }, { right, returning }) {
  if (before && !table) clearToast();
  if (!table || stand_in) return "";
  const unseen = missed(table, returning);
  const moved = before?.number === null && table.number;
  const notice = unseen || (moved ? fill(gettext("Now you play at table %(number)s."), table) : "");
  if (notice) toast(notice, { waits: Boolean(unseen) });
  else if (right) cheer(gettext("That’s right!"));
  return notice;
}

/**
 * Tells a child why they have been brought back from the side table. `missed` is the sentence of
 * the last thing that happened at the real one, and `notice` is what `tellNews` said meanwhile.
 * @type {(left: Wait, real: Chosen, missed: string, notice: string) => void}
 */
export function tellWhyBack(left, { scene, play }, missed, notice) {
  if (!play) return;
  if (left.game !== play.table.id) {
    return toast(`${notice} ${gettext("It is time to start!")}`.trim());
  }
  // The results' count of right answers must not be taken for the side table's.
  if (scene.name === "results") return toast(gettext("The game is over."));
  if (!("move" in scene)) return toast(gettext("Back to the game!"));
  const own = play.view.active === play.view.seat;
  const call = own ? gettext("It is your turn!") : gettext("There is a question for you!");
  toast(`${notice || missed} ${call}`.trim());
}
