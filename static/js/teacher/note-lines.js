// The teacher's lines for parents are saved as they are typed, since an iPad closes a page unasked.
import { showNotSaving } from "./not-saving.js";

const PAUSE_MS = 700;

const form = document.getElementById("lines");
const lines = [...form.querySelectorAll("textarea")];
let timer = 0;
let saving = Promise.resolve();
let leaving = false;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/**
 * The hidden field that holds what the server has of this line.
 * @param {HTMLTextAreaElement} line
 */
const stored = (line) => field(`initial-${line.name}`);
const unsaved = () => lines.filter((line) => line.value !== stored(line).value);

/** @type {(line: HTMLTextAreaElement, text: string, failed?: boolean) => void} */
function tell(line, text, failed = false) {
  const status = line.closest(".editor")?.querySelector("[role=status]");
  if (!status) return;
  status.textContent = text;
  status.classList.toggle("failed", failed);
}

/**
 * Resolves to each line's fault, which is empty if it has none, or to nothing if the post fails.
 * @type {(changed: HTMLTextAreaElement[]) => Promise<Record<string, string>>}
 */
async function post(changed) {
  // Signing in again, in another tab, changes the token.
  const token = field("csrfmiddlewaretoken");
  token.value = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? token.value;
  const body = new URLSearchParams();
  for (const { name, value } of [token, ...changed, ...changed.map(stored)]) {
    body.set(name, value);
  }
  const headers = { Accept: "application/json" };
  try {
    const response = await fetch(form.action, { method: "POST", body, headers, keepalive: true });
    if (showNotSaving(response.headers.get("X-Not-Saving"))) {
      return Object.fromEntries(changed.map((line) => [line.name, form.dataset.notSaving]));
    }
    return await response.json();
  } catch {
    return {};
  }
}

async function send() {
  const typed = new Map(unsaved().map((line) => [line, line.value]));
  if (!typed.size) return;
  const faults = await post([...typed.keys()]);
  for (const [line, text] of typed) {
    const fault = faults[line.name] ?? form.dataset.failed;
    if (!fault) stored(line).value = text;
    if (line.value === text) tell(line, fault || form.dataset.saved, Boolean(fault));
  }
}

/** One post at a time, so that an older text cannot arrive after a newer one. */
function save() {
  clearTimeout(timer);
  return saving = saving.then(send);
}

/**
 * The next page may show these lines, so it waits for them.
 * @type {(event: Event, leave: () => void) => Promise<void>}
 */
async function leaveAfterSaving(event, leave) {
  if (leaving || !unsaved().length) return;
  event.preventDefault();
  await save();
  if (unsaved().length && !confirm(form.dataset.leave)) return;
  leaving = true;
  leave();
}

form.addEventListener("input", (event) => {
  const line = /** @type {HTMLTextAreaElement} */ (event.target);
  const printed = line.closest(".note")?.querySelector(".own-line");
  printed?.querySelector("p")?.replaceChildren(line.value);
  printed?.toggleAttribute("hidden", !line.value.trim());
  tell(line, "");
  leaving = false;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});
form.addEventListener("change", save);
addEventListener("online", save);

document.addEventListener("submit", (event) => {
  const sent = /** @type {HTMLFormElement} */ (event.target);
  if (sent !== form) return leaveAfterSaving(event, () => sent.submit());
  // A post that failed would take the page, and the line, with it.
  event.preventDefault();
  save().then(() => {
    const [line] = unsaved();
    if (line) line.focus();
    else form.submit();
  });
});
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link?.href && !elsewhere) leaveAfterSaving(event, () => location.assign(link.href));
});

// A page that is going cannot wait for its turn to post.
document.addEventListener("visibilitychange", () => document.hidden && send());
addEventListener("pagehide", send);
addEventListener("beforeunload", (event) => {
  if (leaving || !unsaved().length) return;
  send();
  event.preventDefault();
  event.returnValue = true;
});
