import { deepStrictEqual as equal } from "node:assert";
import { waitIn, Waiting } from "../../static/js/child/waiting.js";
import { test, wait } from "./fakes.js";

const of = (kind, game = 57) => ({ kind, game, key: `${kind} ${game}` });

/** A page that draws again when it is told to. `show` changes what its real table has. */
function page() {
  let [now, timer] = [[null, "sort"], 0];
  const asks = [];
  const draw = () => waiting.follow(...now);
  const waiting = new Waiting({
    ask: () => asks.push(Date.now()),
    lookAgainIn(ms) {
      clearTimeout(timer);
      timer = setTimeout(draw, ms);
    },
  });
  function show(wait, scene = "watch") {
    now = [wait, scene];
    draw();
  }
  function answer(dealt = true) {
    waiting.answered(dealt);
    draw();
  }
  return { waiting, asks, show, answer, draw };
}

test("a wait in a game is timed from the child's last task, whatever is drawn since", () => {
  const { waiting, asks, show } = page();
  for (let second = 0; second < 8; second++) {
    show(of("turn"));
    equal(waiting.offered, false);
    wait(1000);
  }
  wait(10);
  equal([waiting.offered, waiting.away, asks], [true, false, []]);
  show(null, "claim");
  show(of("turn"));
  equal(waiting.offered, false);
});

test("where everyone answers, questions are offered only while the table stands still", () => {
  const { waiting, show, answer } = page();
  const latest = { together: true, me: { name: "Ada" }, table: { id: 57 } };
  const play = { table: latest.table, view: { seat: 0, ranks: [null] } };
  const watch = (prompt) => show(waitIn(latest, { scene: { name: "watch", prompt }, play }, {}));
  for (const prompt of ["Ben takes 3 cards.", "Ben is fitting them in.", "Cem is drawing."]) {
    watch(prompt);
    wait(5000);
    equal(waiting.offered, false);
  }
  wait(3010);
  equal(waiting.offered, true);
  watch("Waiting for the others.");
  equal(waiting.offered, false);
  wait(8010);
  waiting.open();
  answer();
  watch("Cem takes 1 card.");
  equal(waiting.away, true);
});

test("questions come by themselves once, not under a finger, and then by the button", () => {
  const { waiting, asks, show, answer, draw } = page();
  show(of("lobby"), "lobby");
  wait(2000);
  waiting.touched();
  wait(2000);
  equal(asks.length, 0);
  wait(1100);
  equal([asks.length, waiting.away], [1, false]);
  answer();
  equal(waiting.away, true);
  waiting.close();
  draw();
  wait(20_000);
  equal([asks.length, waiting.away, waiting.offered], [1, false, true]);
});

test("a pause comes over the side table, and a task ends it", () => {
  const { waiting, show, answer } = page();
  show(of("out"));
  wait(8100);
  answer();
  show(null, "paused");
  equal(waiting.away, false);
  show(of("out"));
  equal(waiting.away, true);
  show(null, "say");
  show(of("out"));
  wait(20_000);
  equal([waiting.away, waiting.offered], [false, true]);
});

test("an answer that comes after the game has asked something takes nobody away", () => {
  const { waiting, show, answer } = page();
  show(of("turn"));
  wait(8100);
  waiting.open();
  show(null, "claim");
  answer();
  show(of("turn"));
  equal(waiting.away, false);
});

test("a lost request is sent again, and a refused one is not", () => {
  const { waiting, asks, show, answer } = page();
  show(of("results"), "results");
  wait(10_100);
  waiting.askAgain();
  equal(asks.length, 2);
  answer(false);
  waiting.askAgain(true);
  wait(20_000);
  equal([asks.length, waiting.away, waiting.offered], [2, false, false]);
});

test("what counts as a wait", () => {
  function kind(name, { table: changes, latest: more, scene, alone, again, rank = null } = {}) {
    const view = { seat: 0, ranks: [rank], finished: name === "results" };
    const table = name === "lobby"
      ? null
      : { id: 57, task: null, next: "again", players: [{ again }], view, ...changes };
    const latest = { kind: "lesson", game: "cento", me: { name: "Ada" }, table, ...more };
    const chosen = { scene: { name, ...scene }, play: table && { table, view } };
    return waitIn(latest, chosen, { alone })?.kind;
  }
  equal(kind("lobby"), "lobby");
  equal(kind("lobby", { scene: { actions: "Show me how" } }), undefined);
  equal(kind("lobby", { latest: { game: "checkup" } }), undefined);
  equal(kind("watch"), "turn");
  equal(kind("watch", { rank: 1 }), "out");
  equal(kind("watch", { table: { task: "57-3" } }), undefined);
  equal(kind("results"), undefined);
  equal(kind("results", { again: true }), "soon");
  equal(kind("results", { again: true, alone: {} }), undefined);
  equal(kind("results", { table: { next: "deal" }, alone: {} }), "soon");
  equal(kind("results", { table: { next: "stop" } }), "results");
  equal(kind("results", { table: { next: "stop" }, latest: { kind: "practice" } }), undefined);
});
