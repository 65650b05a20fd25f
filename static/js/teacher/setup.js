// As the teacher chooses, the server fills in the house rules and works out the game's length.
import { morph } from "./morph.js";

const form = document.getElementById("setup");
const address = form.getAttribute("action") ?? location.href;
let edits = 0;
let timer = 0;

async function preview() {
  const asked = edits;
  const body = new FormData(form);
  body.set("preview", "1");
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  if (!response?.ok || response.redirected) return;
  const html = await response.text();
  // An answer to an older state of the form would undo what was typed since.
  if (asked === edits) morph(document.getElementById("fields"), html);
}

// On a phone, the reason why a press was refused would be a screen or two down.
form.querySelector(".errorlist")?.scrollIntoView({ block: "center" });

// Where Enter would stop the children's games, it only brings the form up to date.
form.addEventListener("click", (event) => {
  if (/** @type {Element} */ (event.target).getAttribute("name") !== "stay") return;
  event.preventDefault();
  clearTimeout(timer);
  preview();
});

form.addEventListener("input", (event) => {
  edits++;
  clearTimeout(timer);
  const { type } = /** @type {HTMLInputElement} */ (event.target);
  timer = setTimeout(preview, type === "radio" || type === "checkbox" ? 0 : 500);
});
