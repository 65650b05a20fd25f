// The child's page: it keeps the socket, picks the scene to show, and sends the child's moves.

import { keepOpen } from "../socket.js";
import { patch } from "./dom.js";
import { frame } from "./frame.js";
import { input, listen, markScrolling } from "./input.js";
import { keep, recall } from "./memory.js";
import { withMotion } from "./motion.js";
import { tellNews, wasPlayedFor } from "./news.js";
import { Pace, TO_READ } from "./pace.js";
import { load, screens } from "./screens.js";
import * as sheets from "./sheets.js";
import { hush, onVoices } from "./speech.js";
import { addToToast, clearToast, toast } from "./toast.js";

// The second half of a double tap must land on nothing, however fast the next scene comes.
const DEAF_AFTER_TAP = 600;
const DEAF_AFTER_CHANGE = 250;

const byId = (id) => document.getElementById(id);
const root = byId("play");
const page = { ...root.dataset, canLeave: Boolean(byId("leaving")) };
const timers = {};
let latest = null;
let scene = sheets.connecting();
let opened = null; // A sheet that the child asked for: { guide: step }, { scores } or { leave }.
let deadline = null;
let connected = null;
let deafUntil = 0;
let arrivals = Promise.resolve();

function later(name, ms, action) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(action, ms);
}

const taskOf = (table) => table?.task && `${table.task} ${table.view.seat} ${table.view.asked}`;
const unanswered = () => recall("move", taskOf(latest?.table));
const feedbackOf = (table) => JSON.stringify([table.id, table.view.feedback]);
const unread = (table) => Boolean(table.view.feedback) && !recall("read", feedbackOf(table));
const deaf = () => performance.now() < deafUntil || ("move" in scene && Boolean(unanswered()));

const pace = new Pace({
  // A turn that was played for a child takes one more sentence to tell.
  beatsBetween: (before, after) =>
    screens[after.game].beats(before.view, after.view).map((beat) =>
      wasPlayedFor(after.players[beat.seat]) ? { ...beat, ms: beat.ms + TO_READ / 2 } : beat
    ),
  reading: (table) => unread(table) && table.view.feedback.final,
  onChange: () => draw(),
});

function deafen(ms) {
  deafUntil = Math.max(deafUntil, performance.now() + ms);
  later("deaf", deafUntil - performance.now() + 5, showBusy);
}

const showBusy = () => root.toggleAttribute("data-busy", deaf());

/** Wraps what a button does when it leads to another scene. */
const leading = (action) => (...values) => {
  deafen(DEAF_AFTER_TAP);
  action(...values);
  draw();
};

function sendMove() {
  const sent = unanswered();
  if (sent) socket.send({ type: "move", task: latest.table.task, move: sent.move });
}

const notConnected = () => toast(gettext("Not connected yet. Try again in a moment."));
const ask = (message) => socket.send(message) || notConnected();
const leave = () => connected ? byId("leaving").submit() : notConnected();

const shell = { redraw: () => draw(), nudge: (text) => toast(text) };
const open = leading((sheet) => opened = sheet);
const act = {
  done() {
    if (!scene.move) return toast(scene.missing);
    clearToast();
    leading(() => {
      if (typeof scene.move === "function") return scene.move();
      keep("move", taskOf(pace.table), { move: scene.move, judged: scene.judged });
      sendMove();
    })();
  },
  hint: () => pace.table.hinted ? toast(scene.hint) : ask({ type: "hint", task: pace.table.task }),
  catchUp: () => pace.next(),
  why: leading(() => keep("read", null, null)),
  guide: () => open({ guide: 0 }),
  scores: () => open({ scores: true }),
  leave: () => latest.table?.view.finished ? leave() : open({ leave: true }),
  teacher() {
    if (!latest.wants_teacher) toast(gettext("Your hand is up. Your teacher will come."));
    ask({ type: "help", on: !latest.wants_teacher });
  },
};

/** What a game's screen is given: see docs/screens.md. */
function playAt(table) {
  const { view, players } = table;
  const draft = recall("draft", taskOf(table)) ?? {};
  const edit = (changes, focus) => {
    keep("draft", taskOf(table), { ...draft, ...changes });
    draw(focus);
  };
  return {
    ...shell,
    table,
    view,
    players,
    draft,
    edit,
    turnTo: leading(edit),
    board: view.board,
    beat: pace.beat,
    awaited: Boolean(latest.table?.task),
    hinted: table.hinted,
    retry: view.feedback?.final === false ? view.feedback : null,
    active: players[view.active],
  };
}

function explanation(play, screen) {
  const { feedback } = play.view;
  const close = leading(() => {
    keep("read", feedbackOf(play.table), true);
    pace.flow();
  });
  const actions = feedback.final
    ? sheets.onward(gettext("OK"), close, "tick")
    : sheets.onward(gettext("Try again"), close, "again");
  return {
    name: feedback.final ? "answer" : "why",
    picture: "eye",
    actions,
    forReading: true,
    ...screen.explain(feedback, play),
  };
}

function chooseScene(play, game) {
  const screen = screens[game];
  if (!latest) return sheets.connecting();
  if (latest.screen === "ended") return sheets.ended(latest.me, page);
  if (opened?.leave) return sheets.leaving(leave, () => open(null));
  if (latest.paused) return sheets.paused();
  if (latest.stand_in) return sheets.standIn(leading(() => ask({ type: "back" })));
  // A child who has changed tablets in mid-game has no time allowed for the guide.
  const guided = recall(`guide ${game}`, latest.me.name) || latest.table?.last_move?.by === "child";
  if (play && !guided) opened ??= { guide: 0 };
  if (opened?.guide >= 0) {
    return sheets.guide(screen, opened.guide, (step) => {
      if (step === null) keep(`guide ${game}`, latest.me.name, true);
      open(step === null ? null : { guide: step });
    }, guided && play?.awaited);
  }
  if (!play) return sheets.lobby(shell, latest.me, screen.title());
  if (opened) return sheets.scores(play, screen, "scores", () => open(null));
  if (unread(play.table)) return explanation(play, screen);
  const beat = play.beat?.kind;
  if (beat === "round") return sheets.scores(play, screen, "round", leading(() => pace.next()));
  if (play.view.finished && (!beat || beat === "results")) {
    return sheets.results(
      play,
      screen,
      shell,
      leading(() => {
        ask({ type: "again", game: play.table.id });
        pace.next();
      }),
    );
  }
  return screen.scene(play);
}

/** Null when no clock is running, and while the time allowed for reading this scene lasts. */
function secondsLeft() {
  if (deadline === null || scene.untimed) return null;
  const left = Math.max(0, deadline - performance.now());
  if (left) later("clock", left % 1000 + 5, draw);
  const seconds = Math.ceil(left / 1000);
  return scene.forReading && seconds > latest.table.seconds_for_task ? null : seconds;
}

let shown = {};

function draw(focus) {
  const play = pace.table && playAt(pace.table);
  const game = pace.table?.game ?? latest?.game;
  if (game !== shown.game) opened = null;
  scene = chooseScene(play, game);
  if (scene.name === "watch" && pace.pressed) {
    addToToast(scene.prompt);
    return pace.next();
  }
  const asking = "move" in scene;
  const key = [scene.name, scene.step, asking && play.table.task].join();
  const seconds = secondsLeft();
  const overdue = scene.forReading && seconds !== null;
  if (overdue && !shown.overdue) toast(gettext("It is your turn!"), { waits: true });
  if (scene.name === "watch" && scene.prompt !== shown.prompt) pace.dwell();

  const focused = document.activeElement;
  const parts = { scene, latest, play, page, act, seconds, screen: screens[game] };
  withMotion(root, () => {
    root.className = scene.sheet ? "on-paper" : "on-table";
    root.dataset.scene = scene.name;
    patch(root, frame(parts));
  }, input.landed);
  markScrolling(root);

  const fresh = key !== shown.key;
  if (fresh) {
    deafen(DEAF_AFTER_CHANGE);
    if (asking || scene.sheet) hush();
  }
  // A screen reader says the sentence when it takes the focus, and otherwise hears it as news.
  if (fresh && (asking || scene.sheet) && focused !== byId("prompt")) {
    byId("prompt").focus({ preventScroll: true });
  } else {
    if (scene.prompt !== shown.prompt) byId("news").textContent = byId("prompt").textContent;
    const wanted = input.keyboard && focus && byId(focus);
    if (wanted) wanted.focus();
    else if (focused !== document.activeElement) {
      (byId(focused.id) ?? byId("prompt")).focus({ preventScroll: true });
    }
  }
  shown = { key, game, prompt: scene.prompt, overdue };
  showBusy();
}

let resend = true;

async function onView(view) {
  if (view.screen === "gone") {
    socket.stop();
    return location.replace(page.joinUrl);
  }
  // A new connection's first view always counts: a backup may have been restored meanwhile.
  if (!resend && view.number < latest?.number) return;
  const { table } = view;
  const game = table?.game ?? view.game;
  // A browser remembers a module that failed to load, so only a new page can try again.
  if (!screens[game]) await load(game).catch(() => later("reload", 2000, reloadWhenOnline));
  if (!screens[game]) return;

  const sent = unanswered();
  const before = latest?.table;
  if (table?.hinted && table.task === before?.task && !before.hinted) toast(scene.hint ?? "");
  tellNews(before, view, { sent, returning: resend });
  latest = view;
  if (sent && !unanswered()) keep("move", null, null);
  if (resend) sendMove();
  resend = false;
  const limit = table?.seconds_left ?? null;
  deadline = limit === null ? null : performance.now() + limit * 1000;
  if (view.stand_in) pace.jump(table);
  else pace.add(table);
  if (pace.table && !pace.table.view.feedback) keep("read", null, null);
  if (opened?.scores && !pace.table?.view.board.rounds) opened = null;
  draw();
}

function reloadWhenOnline() {
  if (socket.send({ type: "ping", number: 0 })) location.reload();
}

function onRefused({ cause, reason, task }) {
  if (cause === "busy") {
    // Time in which nothing can be saved is not counted.
    deadline = null;
    later("busy", 1000, sendMove);
  } else if (task === latest?.table?.task) keep("move", null, null);
  if (cause !== "stale" && cause !== "paused") toast(reason);
  draw();
}

const socket = keepOpen(page.socketPath, {
  ping: () => ({ type: "ping", number: latest?.number ?? 0 }),
  onMessage(message) {
    const handle = {
      view: onView,
      refused: onRefused,
      // Frames are answered in order, so a move that is still unanswered now may have been lost.
      pong: () => later("busy", 1000, sendMove),
    }[message.type];
    const run = () => handle?.(message);
    arrivals = arrivals.then(run, run);
  },
  onStatus(online) {
    resend = true;
    if (online === connected) return;
    connected = online;
    // A bot takes a seat only to keep other children from waiting.
    byId("stand-in-soon").hidden = !(latest?.table?.players.filter((one) => !one.bot).length > 1);
    deadline = null;
    draw();
    // A blink in the Wi-Fi is not worth a child's attention.
    later("offline", online ? 0 : 1200, () => byId("offline").hidden = online);
  },
});

listen(root, deaf);
document.addEventListener("keydown", (event) => {
  if (!deaf() && !event.ctrlKey && !event.metaKey && !event.altKey) scene.onKey?.(event);
});
onVoices(() => draw());
draw();
