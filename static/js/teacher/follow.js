// Keeps the lobby, the projector view and the dashboard live, and presses their buttons in place.
import { keepOpen } from "../socket.js";
import { morph } from "./morph.js";
import { showNotSaving } from "./not-saving.js";

// Waiting times grow with no move being made, so the page also asks now and then.
const IDLE = 15000;
// Nothing tells the page that the disk has room again.
const IDLE_WHILE_NOT_SAVING = 3000;

const live = document.getElementById("live");
const offline = document.getElementById("offline");
const problem = document.getElementById("problem");
const form = document.getElementById("act");
let behind = false;
let fetching = false;
let fetchedAt = 0;
let notSaving = false;

async function refresh() {
  behind = true;
  if (fetching || document.hidden) return;
  fetching = true;
  try {
    while (behind) {
      behind = false;
      fetchedAt = Date.now();
      const known = [...live.querySelectorAll("[data-version]")].map((it) => it.dataset.version);
      const response = await fetch(location.pathname, {
        headers: { "X-Live": ["yes", ...known].join(" ") },
      });
      if (response.redirected || response.status === 404) return location.reload();
      notSaving = showNotSaving(response.headers.get("X-Not-Saving"));
      if (!response.ok && notSaving) return;
      if (!response.ok) throw new Error(response.statusText);
      morph(live, await response.text());
      offline.hidden = true;
      // A busy server gets a rest that grows with the time it took, so that play comes first.
      await new Promise((done) => setTimeout(done, Math.min(2000, 5 * (Date.now() - fetchedAt))));
    }
  } catch {
    offline.hidden = false;
  } finally {
    fetching = false;
  }
}

async function press(button) {
  try {
    const response = await fetch(button.formAction, {
      method: "POST",
      headers: { "X-Live": "yes" },
      body: new FormData(form),
    });
    notSaving = showNotSaving(response.headers.get("X-Not-Saving"));
    if (response.status === 409 || (notSaving && !response.ok)) {
      return complain(await response.text());
    }
    if (response.status !== 204) return location.reload();
    if (button.dataset.leavesFor) return location.assign(button.dataset.leavesFor);
    refresh();
  } catch {
    offline.hidden = false;
  }
}

function complain(text) {
  problem.textContent = text;
  problem.hidden = false;
  setTimeout(() => problem.hidden = true, 8000);
}

live.addEventListener("click", (event) => {
  // The second click of a double click may land on something that has taken the first one's place.
  if (event.detail > 1 && event.target.closest("a, button")) event.preventDefault();
  const button = event.target.closest("button[form=act]");
  if (!button || event.defaultPrevented || "leaves" in button.dataset) return;
  event.preventDefault();
  button.closest("details")?.removeAttribute("open");
  press(button);
});

if (live.dataset.socket) {
  keepOpen(live.dataset.socket, {
    ping: () => ({ type: "ping" }),
    onMessage: (message) => message.type === "changed" && refresh(),
    onStatus: (online) => offline.hidden = online,
  });
  setInterval(() => {
    if (Date.now() - fetchedAt > (notSaving ? IDLE_WHILE_NOT_SAVING : IDLE)) refresh();
  }, 1000);
  document.addEventListener("visibilitychange", refresh);
}
