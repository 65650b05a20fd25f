// Keeps the lobby, the projector view and the dashboard live, and presses their buttons in place.
import { keepOpen } from "../socket.js";
import { LivePage } from "./live-page.js";
import { showNotSaving } from "./not-saving.js";

const ASK_WHY_EVERY = 10000;

const live = document.getElementById("live");
const offline = document.getElementById("offline");
const problem = document.getElementById("problem");
const form = document.getElementById("act");
const page = new LivePage(live);
let askedWhyAt = 0;
let pushedNotice = "";

/** A browser does not say why a socket failed. The teacher may have been signed out meanwhile. */
async function askWhy() {
  if (Date.now() - askedWhyAt < ASK_WHY_EVERY) return;
  askedWhyAt = Date.now();
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (answer?.redirected || answer?.status === 404) location.reload();
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  try {
    const response = await fetch(button.formAction, {
      method: "POST",
      headers: { "X-Live": "yes" },
      body: new FormData(form),
    });
    const notSaving = showNotSaving(response.headers.get("X-Not-Saving"));
    // Trouble that is over before the server next looks is never pushed, and nor is its end.
    if (notSaving) setTimeout(() => showNotSaving(pushedNotice), 8000);
    if (response.status === 409 || (notSaving && !response.ok)) {
      return complain(await response.text());
    }
    // A proxy answers for a server that is down, and the press must not seem to have worked.
    if (response.status === 502 || response.status === 504) throw new Error(response.statusText);
    if (response.status !== 204) return location.reload();
    if (button.dataset.leavesFor) location.assign(button.dataset.leavesFor);
  } catch {
    offline.hidden = false;
  }
}

/** @param {string} text */
function complain(text) {
  problem.textContent = text;
  problem.hidden = false;
  setTimeout(() => problem.hidden = true, 8000);
}

live.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  // The second click of a double click may land on something that has taken the first one's place.
  if (event.detail > 1 && target.closest("a, button")) event.preventDefault();
  const button = target.closest("button[form=act]");
  if (!(button instanceof HTMLButtonElement)) return;
  if (event.defaultPrevented || "leaves" in button.dataset) return;
  event.preventDefault();
  button.closest("details")?.removeAttribute("open");
  press(button);
});

if (live.dataset.socket) {
  const socket = keepOpen(live.dataset.socket, {
    ping: () => ({ type: "ping" }),
    /** @param {LiveMessage} message */
    onMessage(message) {
      if (message.type === "gone") return location.reload();
      offline.hidden = true;
      if (message.type === "pong") return;
      if (!page.take(message)) return socket.reopen();
      pushedNotice = encodeURIComponent(message.notice);
      showNotSaving(pushedNotice);
    },
    onStatus(online) {
      offline.hidden = online;
      if (!online) askWhy();
    },
  });
  setInterval(() => page.countSeconds(), 1000);
}
