import { deepStrictEqual as equal } from "node:assert";
import { Tablet } from "../../static/js/child/tablet.js";
import { table, test, turnBeats, wait } from "./fakes.js";

const SORT = { move: "sort", cards: [3, 17, 80] };
const FRAME = { type: "move", task: "57-1", move: SORT };
const PONG = { type: "pong", number: 1 };

const view = (number, task, more) => ({ type: "view", number, table: table({ task, ...more }) });
const refused = (cause, task = "57-1") => ({ type: "refused", cause, reason: cause, task });

/** A page that has just loaded. `kept` is its storage, which a reload hands on. */
function load(kept = {}, more = {}) {
  const [sent, told] = [[], []];
  const tablet = new Tablet({ name: "sort", move: SORT }, {
    memory: {
      keep: (name, owner, value) => kept[name] = { owner, value },
      recall: (name, owner) => kept[name] && kept[name].owner === owner ? kept[name].value : null,
    },
    send: (message) => tablet.connected && sent.push(message),
    load: () => Promise.resolve(true),
    beatsBetween: turnBeats,
    onRefusal: (reason) => told.push(reason),
    onNews() {},
    onConnection() {},
    onHearing() {},
    onChange() {},
    ...more,
  });
  tablet.setConnected(true);
  return { tablet, sent, told, kept };
}

/** A page on which the child has answered task 57-1, and the server has said nothing yet. */
async function answered(more) {
  const page = load();
  await page.tablet.receive(view(1, "57-1", more));
  page.tablet.answer({ move: SORT });
  equal(page.sent.splice(0), [FRAME]);
  return page;
}

function reconnect(tablet) {
  tablet.setConnected(false);
  tablet.setConnected(true);
}

test("a move that the server has taken is never sent again", async () => {
  const { tablet, sent } = await answered();
  await tablet.receive(PONG);
  await tablet.receive(view(2, "57-2"));
  wait(2000);
  reconnect(tablet);
  await tablet.receive(view(2, "57-2"));
  equal(sent, []);
});

test("after a reconnect, a move is sent again once the view still names its task", async () => {
  const { tablet, sent } = await answered();
  reconnect(tablet);
  equal(sent, []);
  await tablet.receive(view(1, "57-1"));
  await tablet.receive(view(2, "57-1"));
  equal(sent, [FRAME]);
});

test("a move made with no connection goes when there is one", async () => {
  const { tablet, sent } = load();
  await tablet.receive(view(1, "57-1"));
  tablet.setConnected(false);
  tablet.answer({ move: SORT });
  tablet.setConnected(true);
  await tablet.receive(view(1, "57-1"));
  equal(sent, [FRAME]);
});

test("a move outlives a reload", async () => {
  const { tablet, sent } = load((await answered()).kept);
  await tablet.receive(view(1, "57-1"));
  equal(sent, [FRAME]);
});

test("a move is not given to the next task, if a bot answered this one meanwhile", async () => {
  const { tablet, sent } = await answered();
  reconnect(tablet);
  await tablet.receive(view(5, "57-2"));
  equal([sent, tablet.deaf], [[], false]);
});

test("a restored backup is shown, and is not sent a move that was taken before", async () => {
  const { tablet, sent } = await answered();
  await tablet.receive(view(2, "57-2"));
  reconnect(tablet);
  await tablet.receive(view(1, "57-1"));
  equal([tablet.latest.number, sent], [1, []]);
});

for (const task of ["57-1", null]) {
  test(`after each busy that names ${task}, the move goes again a second later`, async () => {
    const { tablet, sent, told } = await answered();
    for (const _ of [1, 2]) {
      await tablet.receive(refused("busy", task));
      wait(999);
      equal(sent, []);
      wait(1);
      equal(sent.splice(0), [FRAME]);
    }
    equal(told, ["busy", "busy"]);
  });
}

test("a burst of busy refusals brings one more try, not a burst of them", async () => {
  const { tablet, sent } = await answered();
  for (const message of [refused("busy"), refused("busy"), PONG]) await tablet.receive(message);
  wait(5000);
  equal(sent, [FRAME]);
});

test("a move that a heartbeat has overtaken is sent again", async () => {
  const { tablet, sent } = await answered();
  await tablet.receive(PONG);
  wait(1000);
  equal(sent, [FRAME]);
});

for (const [cause, words] of [["stale", []], ["paused", []], ["illegal", ["illegal"]]]) {
  test(`a move refused as ${cause} is dropped, and the child can answer anew`, async () => {
    const { tablet, sent, told } = await answered();
    tablet.keepDraft(tablet.pace.table, { laid: SORT.cards });
    for (const message of [refused(cause), view(2, "57-1"), PONG]) await tablet.receive(message);
    wait(2000);
    equal([sent, told, tablet.deaf], [[], words, false]);
    equal(tablet.draftAt(tablet.pace.table), { laid: SORT.cards });
  });
}

test("a late refusal of an earlier task leaves this task's move waiting", async () => {
  const { tablet, sent } = await answered();
  await tablet.receive(refused("stale", "57-0"));
  await tablet.receive(PONG);
  wait(1000);
  equal(sent, [FRAME]);
});

test("a second press is ignored until the server answers, whatever others do", async () => {
  const { tablet } = await answered();
  wait(10_000);
  await tablet.receive(view(2, "57-1"));
  equal(tablet.deaf, true);
  await tablet.receive(view(3, "57-2"));
  equal(tablet.deaf, false);
});

test("a sheet can be closed while a move waits", async () => {
  const { tablet } = await answered();
  tablet.scene = { name: "guide" };
  equal(tablet.deaf, false);
});

test("a quick change of scene does not shorten the deafness after a tap", () => {
  const heard = [];
  const { tablet } = load({}, { onHearing: () => heard.push(tablet.deaf) });
  tablet.deafen(600);
  tablet.deafen(250);
  wait(599);
  equal([tablet.deaf, heard], [true, []]);
  wait(10);
  equal(heard, [false]);
});

test("an answer to a task that is on show but over is not sent", async () => {
  const { tablet, sent } = load();
  await tablet.receive(view(1, "57-1"));
  tablet.pace.dwell();
  await tablet.receive(view(2, "57-2"));
  tablet.answer({ move: SORT });
  equal(sent, []);
});

test("an older view on the same connection is ignored", async () => {
  const { tablet } = load();
  for (const number of [2, 1]) await tablet.receive(view(number, null));
  equal(tablet.latest.number, 2);
});

test("messages keep their order while a game's screen loads", async () => {
  const loading = Promise.withResolvers();
  const { tablet, told } = load({}, {
    load: () => loading.promise,
    onNews: () => told.push("view"),
  });
  tablet.receive(view(1, "57-1"));
  const last = tablet.receive(refused("illegal"));
  loading.resolve(true);
  await last;
  equal(told, ["view", "illegal"]);
});

test("the countdown stops while nothing can be saved or sent", async () => {
  const { tablet } = await answered({ seconds_left: 20 });
  wait(5000);
  equal(tablet.secondsLeft(), 15);
  await tablet.receive(refused("busy"));
  equal(tablet.secondsLeft(), null);
  await tablet.receive(view(2, "57-1", { seconds_left: 15 }));
  equal(tablet.secondsLeft(), 15);
  tablet.setConnected(false);
  equal(tablet.secondsLeft(), null);
});

const after = (by, task, more) =>
  view(9, task, { together: true, last_move: { task: "57-1", by }, ...more });
const onShow = ({ pace }) => [pace.held, pace.table.task];

async function asked(more, page) {
  const loaded = load({}, page);
  await loaded.tablet.receive(view(1, "57-1", { together: true, ...more }));
  return loaded;
}

test("a question on another's turn has no countdown, and a sign for its last 7 seconds", async () => {
  let redraws = 0;
  const { tablet } = await asked({ lapses_in: 20 }, { onChange: () => redraws++ });
  equal([tablet.secondsLeft(), tablet.lapsesSoon()], [null, false]);
  redraws = 0;
  wait(12_999);
  equal([redraws, tablet.lapsesSoon()], [0, false]);
  wait(10);
  equal([redraws, tablet.lapsesSoon()], [1, true]);
  tablet.setConnected(false);
  equal(tablet.lapsesSoon(), false);
});

test("a lapse is told before the next question takes its place", async () => {
  const { tablet } = await asked();
  const next = after("lapse", "57-2");
  await tablet.receive({ ...next, table: { ...next.table, seconds_left: 20 } });
  wait(4999);
  equal(onShow(tablet), ["lapsed", "57-1"]);
  wait(1);
  equal(onShow(tablet), [null, "57-2"]);
});

test("a Done that comes too late is told so, gets no cheer, and is not sent again", async () => {
  const news = [];
  const { tablet, sent, told } = await asked({}, { onNews: (_, __, it) => news.push(it.right) });
  tablet.answer({ move: SORT, judged: true });
  for (const message of [after("lapse", "57-2"), refused("stale"), PONG]) {
    await tablet.receive(message);
  }
  equal(onShow(tablet), ["late", "57-1"]);
  wait(9000);
  equal([sent, told, news], [[FRAME], [], [false, false]]);
});

test("nothing is said of a lapsed question that the child never saw", async () => {
  const { tablet } = await asked();
  tablet.scene = { name: "guide" };
  await tablet.receive(after("lapse", "57-2"));
  equal(onShow(tablet), [null, "57-2"]);
});

test("an explanation stays open when its question lapses", async () => {
  const { tablet } = await asked({ feedback: { final: false } });
  tablet.scene = { name: "why" };
  await tablet.receive(after("lapse", "57-2"));
  wait(60_000);
  equal([onShow(tablet), tablet.hasLapsed(tablet.pace.table)], [[null, "57-1"], true]);
  tablet.markRead(tablet.pace.table);
  equal(onShow(tablet), [null, "57-2"]);
});

test("a right answer stays under its cheer for a second, and takes no taps", async () => {
  const { tablet } = await asked();
  tablet.answer({ move: SORT, judged: true });
  await tablet.receive(after("child", "57-2"));
  wait(999);
  equal([onShow(tablet), tablet.deaf], [["right", "57-1"], true]);
  wait(1);
  equal([onShow(tablet), tablet.deaf], [[null, "57-2"], false]);
});

test("a child alone keeps the answered question for a moment, with a cheer or without", async () => {
  for (const [judged, why, ms] of [[true, "right", 1000], [false, "sent", 400]]) {
    const { tablet, sent } = await asked();
    tablet.answer({ move: SORT, judged });
    const next = after("child", "57-2", { turn: 2, together: false });
    next.table.view.board.question = {};
    await tablet.receive(next);
    wait(ms - 1);
    equal([onShow(tablet), tablet.deaf], [[why, "57-1"], true]);
    wait(1);
    equal([tablet.pace.held, tablet.pace.table.task, sent.length], [null, "57-2", 1]);
  }
});

test("a right answer that ends the turn goes straight to its result", async () => {
  const { tablet } = await asked();
  tablet.answer({ move: SORT, judged: true });
  await tablet.receive(after("child", "57-2", { turn: 2 }));
  equal([tablet.pace.held, tablet.pace.beat.kind], [null, "turn"]);
});
