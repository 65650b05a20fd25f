// Keeps a picture password's first taps on the tablet, so that only the last waits for the server.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const problem = /** @type {HTMLElement | null} */ (document.querySelector(".problem"));
/** @type {(() => void)[]} */
const undoings = [];

form.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  const [blank, ...others] = form.querySelectorAll(".blank");
  // No password has a picture twice, so a double tap counts once.
  const twice = new FormData(form).getAll("picture").includes(button.value);
  if (twice || others.length) event.preventDefault();
  if (twice || !others.length) return;

  const shown = document.createElement("span");
  shown.textContent = button.textContent;
  shown.setAttribute("role", "img");
  shown.setAttribute("aria-label", button.getAttribute("aria-label") ?? "");
  const sent = document.createElement("input");
  Object.assign(sent, { type: "hidden", name: "picture", value: button.value });
  blank.replaceWith(shown, sent);
  // It was about the last try. It keeps its room, or the pictures would move under a finger.
  problem?.style.setProperty("visibility", "hidden");
  undoings.push(() => {
    sent.remove();
    shown.replaceWith(blank);
  });
});

// The next child must not find them by going Back.
addEventListener("pagehide", () => undoings.splice(0).forEach((undo) => undo()));
