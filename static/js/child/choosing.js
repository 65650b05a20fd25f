// Which scene is on show, and what a game's screen is given to draw it: see docs/screens.md.

import { deckOf } from "./deck.js";
import { h, sure } from "./dom.js";
import * as guide from "./guide.js";
import { results } from "./results.js";
import { screens } from "./screens.js";
import * as sheets from "./sheets.js";
import { toast } from "./toast.js";

/** @type {(tablet: Tablet, act: Actions, table: Table, rehearsal?: Rehearsal) => Play} */
function playAt(tablet, act, table, rehearsal) {
  const { players } = table;
  // What ends a lapsed question on the server is no answer of the child's.
  const view = table.last_move?.by === "lapse" ? { ...table.view, handed_in: null } : table.view;
  const draft = rehearsal?.draft ?? tablet.draftAt(table);
  /** @type {Play["edit"]} */
  const edit = (changes, focus) => {
    if (rehearsal) rehearsal.draft = { ...draft, ...changes };
    else tablet.keepDraft(table, { ...draft, ...changes });
    act.draw(focus);
  };
  return {
    deck: deckOf(view.board.options),
    nudge: (text) => toast(text),
    table,
    view,
    players,
    draft,
    edit,
    turnTo: act.leading(edit),
    board: view.board,
    beat: rehearsal ? rehearsal.step?.beat ?? null : tablet.pace.beat,
    awaited: !rehearsal && Boolean(tablet.latest?.table?.task),
    hinted: table.hinted,
    blocks: Boolean(tablet.latest?.support.blocks),
    retry: view.feedback?.final === false ? view.feedback : null,
    active: players[view.active],
  };
}

/** @type {(tablet: Tablet, act: Actions, play: Play, feedback: Feedback) => Scene} */
function explanation(tablet, act, play, feedback) {
  const lapsed = tablet.hasLapsed(play.table);
  return {
    name: feedback.final ? "answer" : "why",
    picture: "eye",
    ...sure(screens[play.table.game].explain)(feedback, play),
    actions: [
      lapsed && h("p.after.moved-on", { role: "status" }, sheets.movedOn()),
      feedback.final || lapsed
        ? sheets.onward(gettext("OK"), act.understood, "tick")
        : sheets.onward(gettext("Try again"), act.understood, "again"),
    ],
    answerer: feedback.final ? tablet.lastAnswerer(play.table) : play.table.answerer,
    forReading: true,
    point: ["onward"],
  };
}

/** @type {(tablet: Tablet, act: Actions, play: Play, call: string) => Scene} */
function atTable(tablet, act, play, call) {
  const screen = screens[play.table.game];
  const { held } = tablet.pace;
  if (tablet.opened) return sheets.scores(play, screen, "scores", act.close, call);
  if (held === "lapsed" || held === "late") return sheets.lapsed(held === "late");
  const feedback = tablet.unread(play.table);
  if (feedback) return explanation(tablet, act, play, feedback);
  const beat = play.beat?.kind;
  if (beat === "round") return sheets.scores(play, screen, "round", act.nextRound);
  if (play.view.finished && (!beat || beat === "results")) return results(play, screen, act.again);
  const scene = screen.scene(play);
  return "move" in scene ? { ...scene, answerer: play.table.answerer } : scene;
}

/** A `brief` wait has no time for the worked example. @type {(tablet: Tablet, act: Actions, brief: boolean) => Chosen} */
export function chooseAtTheSide(tablet, act, brief) {
  const whole = playAt(tablet, act, sure(tablet.pace.table));
  const play = brief ? { ...whole, board: { ...whole.board, example: null } } : whole;
  return { play, scene: { ...atTable(tablet, act, play, ""), wayHome: false } };
}

/** @type {(tablet: Tablet, act: Actions, latest: View) => void} */
function beginGuideIfDue(tablet, act, latest) {
  const { table } = latest;
  if (!table || table.id !== tablet.pace.table?.id || !guide.guideDue(latest)) return;
  // A child who has changed tablets in mid-game has no time allowed for the guide.
  if (table.last_move?.by === "child") guide.markGuided(latest);
  else tablet.opened ??= { rehearsal: act.rehearsal(false) };
}

/** @type {(tablet: Tablet, act: Actions, page: PlayPage) => Chosen} */
export function choose(tablet, act, page) {
  const { latest, pace } = tablet;
  const play = pace.table && playAt(tablet, act, pace.table);
  if (!latest) return { play, scene: sheets.connecting() };
  if (latest.screen === "ended") {
    const own = screens[latest.game].alone?.ended?.(latest.me);
    return { play, scene: { ...sheets.ended(latest.me, page), ...own } };
  }
  if (tablet.opened?.leave) {
    const alone = Boolean(screens[latest.game].alone);
    return { play, scene: sheets.leaving(act.stop, act.close, alone) };
  }
  if (latest.paused) return { play, scene: sheets.paused() };
  if (latest.stand_in) return { play, scene: sheets.standIn(act.back) };

  beginGuideIfDue(tablet, act, latest);
  const rehearsal = tablet.opened?.rehearsal;
  if (rehearsal?.step) {
    const example = playAt(tablet, act, rehearsal.tableAt(rehearsal.step), rehearsal);
    const scene = guide.guided(rehearsal, screens[example.table.game].scene(example));
    return { play: example, rehearsal, scene };
  }
  if (rehearsal) return { play, rehearsal, scene: guide.guideOver(act.skip) };

  if (play) return { play, scene: atTable(tablet, act, play, sheets.call(latest.table)) };
  const invite = guide.guideDue(latest) ? act.showMe : null;
  const { title, alone } = screens[latest.game];
  const lobby = sheets.lobby(latest.me, title(), invite);
  return { play, scene: { ...lobby, ...alone?.lobby(latest.me) } };
}
