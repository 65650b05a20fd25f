// A WebSocket that keeps itself open. A sleeping tablet sends no close event, so it also
// listens for its own heartbeat, and checks at once when the page is shown again.

const BEAT = 4000;
const PATIENCE = 3500;

/**
 * `ping()` makes the heartbeat's message. `onMessage(message)` gets each parsed frame, and
 * `onStatus(online)` each change of connection.
 * @template Sent, Received
 * @param {string} path
 * @param {{ ping(): Sent, onMessage(message: Received): void, onStatus(online: boolean): void }} page
 * @returns {Line<Sent>}
 */
export function keepOpen(path, { ping, onMessage, onStatus }) {
  const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let retry = 0;
  let overdue = 0;
  let stopped = false;

  /** @param {number} within */
  function expectAnswer(within) {
    overdue ||= setTimeout(lose, within);
  }

  function answered() {
    clearTimeout(overdue);
    overdue = 0;
  }

  function drop() {
    answered();
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lose() {
    drop();
    onStatus(false);
    // The jitter keeps a whole school from knocking in the same instant after a restart.
    retry = setTimeout(open, Math.min(3000, 250 * 2 ** failures++) * (0.6 + Math.random() * 0.4));
  }

  function open() {
    drop();
    socket = new WebSocket(url);
    expectAnswer(PATIENCE * 2);
    socket.onopen = () => onStatus(true);
    socket.onclose = lose;
    socket.onmessage = (event) => {
      failures = 0;
      answered();
      onMessage(JSON.parse(event.data));
    };
  }

  /** @param {Sent} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function beat() {
    if (send(ping())) expectAnswer(PATIENCE);
  }

  function wake() {
    if (stopped || document.hidden) return;
    if (socket) beat();
    else open();
  }

  const heart = setInterval(beat, BEAT);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  open();

  return {
    send,
    reopen: open,
    stop() {
      stopped = true;
      clearInterval(heart);
      drop();
    },
  };
}
