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
import { tellNews, wasPlayedFor } from "./news.js";
import { TO_READ } from "./pace.js";
import { Pointing } from "./pointing.js";
import { load, screens } from "./screens.js";
import { call, connecting } from "./sheets.js";
import { followWithSounds } from "./sounds.js";
import { narrate, narrator, onVoices, wordsOf } from "./speech.js";
import { Tablet } from "./tablet.js";
import { addToToast, clearCheer, toast } from "./toast.js";

const DEAF_AFTER_CHANGE = 250;

const root = document.getElementById("play");
const page = { ...root.dataset, canLeave: Boolean(document.getElementById("leaving")) };

/** @type {Tablet} */
const tablet = new Tablet(connecting(), {
  memory,
  send: (message) => socket.send(message),
  load: (game, deck) =>
    load(game, deck).then(() => true, () => {
      // A browser remembers a module that failed to load, so only a new page can try again.
      tablet.later("reload", 2000, reloadIfOnline);
      return false;
    }),
  // A turn that was played for a child takes one more sentence to tell.
  beatsBetween: (before, after) =>
    screens[after.game].beats(before.view, after.view).map((beat) =>
      wasPlayedFor(after.players[beat.seat]) ? { ...beat, ms: beat.ms + TO_READ / 2 } : beat
    ),
  onNews(before, view, arrival) {
    const { table } = view;
    if (table?.hinted && table.task === before?.task && !before.hinted) act.sayHint();
    tellNews(before, view, arrival);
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
  onMessage: (/** @type {ServerMessage} */ message) => void tablet.receive(message),
  onStatus: (online) => tablet.setConnected(online),
});

/** @type {Actions} */
const act = actionsFor(tablet, { send: socket.send, draw, onLeading: () => pointing.passed() });

function reloadIfOnline() {
  if (socket.send({ type: "ping", number: 0 })) location.reload();
}

function showBusy() {
  root.toggleAttribute("data-busy", tablet.deaf);
}

function showHand() {
  const { scene, shown } = tablet;
  const waits = "move" in scene && !scene.shows && (tablet.unanswered || pace.held);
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
  if (scene.prompt !== tablet.shown.prompt) news.textContent = wordsOf(prompt);
  const next = input.keyboard && document.getElementById(hand || wanted || "");
  if (next) next.focus();
  else if (before !== document.activeElement) {
    const offered = scene.name === "example" && document.getElementById(scene.point?.[0] ?? "");
    (document.getElementById(before.id) ?? (offered || prompt)).focus({ preventScroll: true });
  }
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
  if (scene.name === "watch" && pace.pressed) {
    addToToast(scene.prompt);
    return pace.next();
  }
  const seconds = tablet.secondsLeft();
  const calling = callFor(chosen, seconds);
  if (calling && calling !== shown.calling) toast(calling, { waits: true });
  // The clock must not play for a child who is new to the game and may not read the call.
  if (rehearsal && !rehearsal.again && seconds !== null) return act.skip();
  if (scene.name === "watch" && scene.prompt !== shown.prompt) pace.dwell();

  const asking = "move" in scene;
  const own = (asking && !rehearsal) || (scene.name === "why" && !calling);
  const soon = own && !pace.held && tablet.lapsesSoon();
  followWithSounds(latest, scene.quiet ? "" : scene.name);
  const focused = sure(document.activeElement);
  const parts = { ...chosen, latest, page, act, seconds, soon, screen: screens[game] };
  withMotion(root, () => {
    root.className = scene.sheet ? "on-paper" : "on-table";
    Object.assign(root.dataset, { scene: scene.name, game });
    root.toggleAttribute("data-example", Boolean(scene.shows));
    // Styles that go by a scene's name must hold in the guided turn too.
    if (scene.shows) document.body.dataset.scene = scene.shows;
    else delete document.body.dataset.scene;
    document.body.dataset.deck = (scene.deck ?? play?.deck)?.key ?? latest?.deck ?? "";
    patch(root, frame(parts));
  }, input.landed);
  markScrolling(root);

  const key = [scene.name, scene.step, asking && play?.table.task].join();
  const fresh = key !== shown.key && (asking || Boolean(scene.sheet));
  if (key !== shown.key) tablet.deafen(DEAF_AFTER_CHANGE);
  if (fresh) {
    clearCheer();
    if (!narrator.on) narrator.hush();
  }
  leadFocus(scene, fresh, focused, focus);
  const turn = scene.name === "watch" && play?.view.turn;
  narrate(latest, `${key} ${turn}`, [...leadIn(scene), scene.prompt]);
  tablet.shown = { key, game, prompt: scene.prompt, calling };
  showBusy();
  showHand();
}

listen(root, {
  deaf: () => tablet.deaf,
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
    showHand();
  });
}
document.addEventListener("keydown", (event) => {
  if (tablet.deaf || event.ctrlKey || event.metaKey || event.altKey) return;
  tablet.scene.onKey?.(event);
});
onVoices(() => draw());
draw();
