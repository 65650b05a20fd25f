import { deepStrictEqual as equal } from "node:assert";
import { mock } from "node:test";
import { keepOpen } from "../../static/js/socket.js";
import { test, wait } from "./fakes.js";

/** Keeps a socket open on a page whose every WebSocket is a fake, listed in `sockets`. */
function connect({ protocol = "http:", chance = 1 } = {}) {
  const [sockets, statuses, messages] = [[], [], []];
  class WebSocket {
    static OPEN = 1;
    readyState = 0;
    sent = [];
    constructor(url) {
      Object.assign(this, { url, madeAt: Date.now() });
      sockets.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => this.readyState = 3;
    say = (message) => this.onmessage?.({ data: JSON.stringify(message) });
    accept() {
      this.readyState = WebSocket.OPEN;
      this.onopen();
      this.say("hello");
    }
  }
  const document = new EventTarget();
  const window = new EventTarget();
  const location = { protocol, host: "classroom.test" };
  const addEventListener = window.addEventListener.bind(window);
  for (const [name, value] of Object.entries({ WebSocket, document, location, addEventListener })) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  mock.method(Math, "random", () => chance);
  const line = keepOpen("/ws/play/1/", {
    ping: () => "ping",
    onMessage: (message) => messages.push(message),
    onStatus: (online) => statuses.push(online),
  });
  return { line, sockets, statuses, messages, document, window };
}

/** Closes the newest socket, and returns the milliseconds until the next is made. */
function gapAfterClosing(sockets) {
  const closedAt = Date.now();
  sockets.at(-1).onclose();
  wait(3000);
  return sockets.at(-1).madeAt - closedAt;
}

test("the socket is as secure as its page", () => {
  equal(connect().sockets[0].url, "ws://classroom.test/ws/play/1/");
  equal(connect({ protocol: "https:" }).sockets[0].url, "wss://classroom.test/ws/play/1/");
});

test("sending says whether the message went", () => {
  const { line, sockets: [socket] } = connect();
  equal(line.send("early"), false);
  socket.accept();
  equal([line.send("move"), socket.sent], [true, ["move"]]);
});

test("the wait between tries doubles up to three seconds, until one is answered", () => {
  const { sockets } = connect();
  equal([1, 2, 3, 4, 5, 6].map(() => gapAfterClosing(sockets)), [250, 500, 1000, 2000, 3000, 3000]);
  sockets.at(-1).accept();
  equal(gapAfterClosing(sockets), 250);
});

test("tablets do not all wait the same time", () => {
  equal(gapAfterClosing(connect({ chance: 0 }).sockets), 150);
});

test("a socket that answers its heartbeat is kept", () => {
  const { sockets, statuses } = connect();
  sockets[0].accept();
  for (const _ of [1, 2, 3]) {
    wait(4000);
    sockets[0].say("pong");
  }
  equal([sockets.length, sockets[0].sent, statuses], [1, ["ping", "ping", "ping"], [true]]);
});

test("a socket that falls silent is replaced, and is no longer listened to", () => {
  const { sockets, statuses, messages } = connect();
  sockets[0].accept();
  wait(7499);
  equal(statuses, [true]);
  wait(251);
  sockets[0].say("late");
  sockets[1].accept();
  equal([sockets[0].readyState, statuses, messages], [3, [true, false, true], ["hello", "hello"]]);
});

test("a try that hangs is given up after seven seconds", () => {
  const { sockets } = connect();
  wait(8000);
  equal(sockets.map((socket) => socket.madeAt), [0, 7250]);
});

test("a tablet that wakes checks its socket at once", () => {
  const { sockets: [socket], document } = connect();
  socket.accept();
  for (const hidden of [true, false]) {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  }
  equal(socket.sent, ["ping"]);
});

test("when the network returns, the next try is made at once, and only once", () => {
  const { sockets, window } = connect();
  sockets[0].onclose();
  window.dispatchEvent(new Event("online"));
  wait(3000);
  equal(sockets.map((socket) => socket.madeAt), [0, 0]);
});

test("reopening replaces the socket without calling the page offline", () => {
  const { line, sockets, statuses } = connect();
  sockets[0].accept();
  line.reopen();
  equal([sockets.map((socket) => socket.readyState), statuses], [[3, 0], [true]]);
});

test("a stopped socket stays closed", () => {
  const { line, sockets, window } = connect();
  sockets[0].accept();
  line.stop();
  window.dispatchEvent(new Event("pageshow"));
  wait(20_000);
  equal(sockets.map((socket) => socket.readyState), [3]);
});
