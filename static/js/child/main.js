// The child's page: it joins the socket, the tablet's state and the screen, and draws each change.

import { keepOpen } from "../socket.js";
import { actionsFor } from "./actions.js";
import { choose } from "./choosing.js";
import { patch, sure } from "./dom.js";
import { frame, leadIn } from "./frame.js";
import { holdsUp } from "./guide.js";
import { pointAt, wiggle } from "./hand.js";
import { input, listen, markScrolling } from "./input.js";
import { followLanguage } from "./language.js";
import * as memory from "./memory.js";
import { withMotion } from "./motion.js";
import { tellNews, tellWhyBack, wasPlayedFor } from "./news.js";
import { TO_READ } from "./pace.js";
import { Pointing } from "./pointing.js";
import { load, screens } from "./screens.js";
import { call, connecting, offering } from "./sheets.js";
import { followWithSounds } from "./sounds.js";
import { narrate, narrator, onVoices, wordsOf } from "./speech.js";
import { Tablet } from "./tablet.js";
import { addToToast, clearCheer, clearToast, toast } from "./toast.js";
import { waitIn, Waiting } from "./waiting.js";

const DEAF_AFTER_CHANGE = 250;
/** A finger may be on its way to a button that has just gone. */
const DEAF_AFTER_OFFER = 600;
/** The child was busy with something else, and needs this long to see that it has gone. */
const DEAF_AT_ANOTHER_TABLE = 1200;

const root = document.getElementById("play");
const page = { ...root.dataset, canLeave: Boolean(document.getElementById("leaving")) };

/** @type {Tablet} */
const tablet = new Tablet(connecting(), {
  memory,
  send: (message) => socket.send(message),
  load: loadOrReload,
  // A turn that was played for a child takes one more sentence to tell.
  beatsBetween: (before, after) =>
    screens[after.game].beats(before.view, after.view).map((beat) =>
      wasPlayedFor(after.players[beat.seat]) ? { ...beat, ms: beat.ms + TO_READ / 2 } : beat
    ),
  onNews(before, view, arrival) {
    const { table } = view;
    if (table?.hinted && table.task === before?.task && !before.hinted) act.sayHint();
    const told = tellNews(before, view, arrival);
    if (told && front !== tablet) notice = told;
    followLanguage(view);
  },
  onRefusal: toast,
  onConnection(online) {
    // A bot takes a seat only to keep other children from waiting.
    const children = tablet.latest?.table?.players.filter((one) => !one.bot) ?? [];
    document.getElementById("stand-in-soon").hidden = children.length < 2;
    // A blink in the Wi-Fi is not worth a child's attention.
    const offline = document.getElementById("offline");
    tablet.later("offline", online ? 0 : 1200, () => {
      offline.hidden = online;
      if (!online) narrator.tell(offline.innerText);
    });
  },
  onGone() {
    socket.stop();
    location.replace(page.joinUrl);
  },
  onHearing: showBusy,
  onChange: () => draw(),
});
const { pace } = tablet;
const pointing = new Pointing({
  memory,
  child: () => tablet.latest?.me.name,
  lookAgainIn: (ms) => tablet.later("hand", ms, showHand),
});

/** @type {Line<ChildMessage>} */
const socket = keepOpen(page.socketPath, {
  ping: () => ({ type: "ping", number: tablet.latest?.number ?? 0 }),
  onMessage(/** @type {ServerMessage} */ message) {
    if (!side?.takes(message)) void tablet.receive(message);
  },
  onStatus(online) {
    tablet.setConnected(online);
    side?.tablet.setConnected(online);
    // The side table's code may have been asked for while the server was away.
    if (online && !side) waiting.askAgain();
  },
});

const shell = { send: socket.send, draw, onLeading: () => pointing.passed() };
/** @type {Actions} */
const act = actionsFor(tablet, shell);

/** @type {SideTable | null} */
let side = null;
/** The one whose scene is on show. */
let front = tablet;
/** Another player's last beat that went by while the child was at the side table. */
let missed = { turn: 0, sentence: "" };
/** News of the real table that came meanwhile. Coming back clears the message that told it. */
let notice = "";
const waiting = new Waiting({
  ask: () =>
    void import("./side-table.js").then(({ SideTable }) => {
      const parts = { real: tablet, act, waiting, load: loadOrReload, onHearing: showBusy };
      side ??= new SideTable({ ...shell, ...parts });
      socket.send({ type: "side" });
    }, reloadSoon),
  lookAgainIn: (ms) => tablet.later("waiting", ms, () => draw()),
});

/** @type {TabletPage["load"]} */
function loadOrReload(game, deck) {
  return load(game, deck).then(() => true, reloadSoon);
}

/** A browser remembers a module that failed to load, so only a new page can try again. */
function reloadSoon() {
  tablet.later("reload", 2000, () => socket.send({ type: "ping", number: 0 }) && location.reload());
  return false;
}

function toSideTable() {
  if (!tablet.connected) toast(gettext("Not connected yet. Try again in a moment."));
  else waiting.open();
}

function toRealTable() {
  waiting.close();
  draw();
}

function showBusy() {
  root.toggleAttribute("data-busy", front.deaf);
}

function showHand() {
  const { scene, shown } = front;
  const waits = "move" in scene && !scene.shows && (front.unanswered || front.pace.held);
  const kind = [shown.game, scene.name, scene.picture, ...scene.newTo ? [scene.newTo] : []].join();
  pointAt(waits ? [] : pointing.ids(scene, shown.key ?? "", kind));
}

/**
 * What to tell a child who is reading, or rehearsing, while their time runs.
 * @type {(chosen: Chosen, seconds: number | null) => string}
 */
function callFor({ scene, rehearsal }, seconds) {
  const table = tablet.latest?.table ?? null;
  if (rehearsal) return seconds !== null || holdsUp(rehearsal, table) ? call(table) : "";
  const unseen = table?.task !== pace.table?.task || scene.name === "answer";
  return scene.forReading && (seconds !== null || (unseen && tablet.lapsesSoon()))
    ? call(table)
    : "";
}

/**
 * A screen reader says the sentence when it takes the focus, and otherwise hears it as news.
 * @type {(scene: Scene, fresh: boolean, before: Element, wanted?: string | null) => void}
 */
function leadFocus(scene, fresh, before, wanted) {
  const prompt = document.getElementById("prompt");
  const hand = scene.name === "guide" && input.keyboard && scene.point?.[0];
  if (fresh && !hand && before !== prompt) return prompt.focus({ preventScroll: true });
  const news = document.getElementById("news");
  if (scene.prompt !== front.shown.prompt) news.textContent = wordsOf(prompt);
  const next = input.keyboard && document.getElementById(hand || wanted || "");
  if (next) next.focus();
  else if (before !== document.activeElement) {
    const offered = scene.name === "example" && document.getElementById(scene.point?.[0] ?? "");
    (document.getElementById(before.id) ?? (offered || prompt)).focus({ preventScroll: true });
  }
}

/** Nothing of one table may carry over to the other. @param {Tablet} next */
function turnTo(next) {
  front = next;
  front.shown = { game: front.shown.game };
  front.deafen(DEAF_AT_ANOTHER_TABLE);
  patch(root, null);
  clearToast();
  narrator.hush();
}

/** @type {(focus?: string | null) => void} `focus` is the id that a keyboard's focus goes to. */
function draw(focus) {
  const { latest, shown } = tablet;
  const game = pace.table?.game ?? latest?.game ?? "";
  if (game !== shown.game) tablet.opened = null;
  shown.game = game;
  const chosen = choose(tablet, act, page);
  const { scene, play, rehearsal } = chosen;
  tablet.scene = scene;
  // Nobody is watching, so the real table keeps up with the server.
  if (front !== tablet && scene.name === "watch" && (pace.beat || pace.queue.length)) {
    if (play?.beat && play.beat.seat !== play.view.seat) {
      missed = { turn: play.view.turn, sentence: scene.prompt };
    }
    return pace.next();
  }
  if (scene.name === "watch" && pace.pressed) {
    addToToast(scene.prompt);
    return pace.next();
  }
  const { wait: left, offered } = waiting;
  waiting.follow(latest && waitIn(latest, chosen, screens[game]), scene.name);
  followWithSounds(latest, scene.quiet ? "" : scene.name);
  const focused = sure(document.activeElement);
  if (side && waiting.wait && waiting.away) {
    if (front === tablet) {
      turnTo(side.tablet);
      narrator.tell(gettext("Questions while you wait"));
    }
    const parts = { ...side.choose(waiting.wait), act: side.act, seconds: null, soon: false };
    const strip = side.strip(waiting.wait, chosen, toRealTable);
    return paint(parts, "workout", { focused, focus, strip });
  }
  if (front !== tablet) {
    turnTo(tablet);
    const sentence = missed.turn === play?.view.turn ? missed.sentence : "";
    const called = latest?.screen === "table" && !latest.stand_in &&
      left?.key !== waiting.wait?.key;
    if (left && called) tellWhyBack(left, chosen, sentence, notice);
    [missed, notice] = [{ turn: 0, sentence: "" }, ""];
  } else if (offered && !waiting.offered) tablet.deafen(DEAF_AFTER_OFFER);

  const seconds = tablet.secondsLeft();
  const calling = callFor(chosen, seconds);
  if (calling && calling !== shown.calling) toast(calling, { waits: true });
  // The clock must not play for a child who is new to the game and may not read the call.
  if (rehearsal && !rehearsal.again && seconds !== null) return act.skip();
  if (scene.name === "watch" && scene.prompt !== shown.prompt) pace.dwell();

  const own = ("move" in scene && !rehearsal) || (scene.name === "why" && !calling);
  const soon = own && !pace.held && tablet.lapsesSoon();
  const whole = waiting.offered ? offering(scene, toSideTable) : scene;
  paint({ ...chosen, scene: whole, act, seconds, soon }, game, { focused, focus, calling });
}

/**
 * Puts a scene of the table in `front` on the screen.
 * @param {Omit<FrameParts, "latest" | "page" | "screen">} parts
 * @param {string} game
 * @param {{ focused: Element, focus?: string | null, calling?: string, strip?: Content }} more
 */
function paint(parts, game, { focused, focus, calling, strip }) {
  const { scene, play } = parts;
  const { latest } = tablet;
  front.scene = scene;
  withMotion(root, () => {
    root.className = scene.sheet ? "on-paper" : "on-table";
    Object.assign(root.dataset, { scene: strip ? "side" : scene.name, game });
    root.toggleAttribute("data-example", Boolean(scene.shows));
    // Styles that go by a scene's name must hold in the guided turn and at the side table too.
    const shows = strip ? scene.name : scene.shows;
    if (shows) document.body.dataset.scene = shows;
    else delete document.body.dataset.scene;
    document.body.dataset.deck = (scene.deck ?? play?.deck)?.key ?? latest?.deck ?? "";
    patch(root, [strip, frame({ ...parts, latest, page, screen: screens[game] })]);
  }, input.landed);
  markScrolling(root);

  const asking = "move" in scene;
  const key = [scene.name, scene.step, asking && play?.table.task].join();
  const fresh = key !== front.shown.key && (asking || Boolean(scene.sheet));
  if (key !== front.shown.key) front.deafen(DEAF_AFTER_CHANGE);
  if (fresh) {
    clearCheer();
    if (!narrator.on) narrator.hush();
  }
  leadFocus(scene, fresh, focused, focus);
  const turn = scene.name === "watch" && play?.view.turn;
  narrate(latest, `${game} ${key} ${turn}`, [...leadIn(scene), scene.prompt]);
  front.shown = { key, game, prompt: scene.prompt, calling };
  showBusy();
  showHand();
}

listen(root, {
  deaf: () => front.deaf,
  guided: () => Boolean(tablet.rehearsing),
  allows(id) {
    const rehearsal = tablet.rehearsing;
    if (!rehearsal) return true;
    const wanted = id === rehearsal.wanted;
    if (wanted) rehearsal.tap();
    else wiggle();
    return wanted;
  },
});
// Not every tap that the hand asks for changes the table.
root.addEventListener("click", () => tablet.rehearsing && draw());
for (const touch of ["pointerdown", "keydown"]) {
  document.addEventListener(touch, () => {
    pointing.touched();
    waiting.touched();
    showHand();
  });
}
document.addEventListener("keydown", (event) => {
  if (front.deaf || event.ctrlKey || event.metaKey || event.altKey) return;
  front.scene.onKey?.(event);
});
onVoices(() => draw());
draw();
