// The class list form. htmx fetches the preview; this covers what it would let pass in silence.
const form = document.querySelector("#class-list");
const failure = document.querySelector("#list-failure");
const removeFile = document.querySelector("#remove-file");
const { name, text, file } = form.elements;
let saving = false;

function fail(message) {
  failure.textContent = message;
  failure.hidden = false;
}

file.addEventListener("input", (event) => {
  if (file.files[0]?.size > Number(form.dataset.mostBytes)) {
    event.stopPropagation();
    file.value = "";
    fail(form.dataset.tooLarge);
  }
  removeFile.hidden = !file.value;
});

removeFile.addEventListener("click", () => {
  file.value = "";
  file.dispatchEvent(new Event("input", { bubbles: true }));
  text.focus();
});

// Enter after the class's name would make the class before it has any children.
name?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || text.value || file.value) return;
  event.preventDefault();
  text.focus();
});

// A late preview or a second click would cancel the request that saves, and hide its answer.
form.addEventListener("htmx:confirm", (event) => {
  if (saving) event.preventDefault();
});

form.addEventListener("htmx:beforeRequest", (event) => {
  saving = event.target === form;
  failure.hidden = true;
});

form.addEventListener("htmx:afterRequest", (event) => {
  if (event.target === form) saving = event.detail.xhr.getResponseHeader("HX-Redirect") !== null;
});

for (const type of ["htmx:sendError", "htmx:responseError"]) {
  form.addEventListener(type, ({ detail: { xhr } }) => {
    fail(xhr.getResponseHeader("X-Not-Saving") ? xhr.responseText : form.dataset.failed);
  });
}

// Someone who is no longer signed in is sent the sign-in page, which is no preview.
form.addEventListener("htmx:beforeSwap", (event) => {
  if (new URL(event.detail.xhr.responseURL).pathname === location.pathname) return;
  event.preventDefault();
  fail(form.dataset.signedOut);
});

// Typing one more name brings a new preview, which must not undo the teacher's ticks.
const ticks = new Map();

/** Each box of the preview, with a key that stays the same when other lines come and go. */
function boxes() {
  const seen = new Map();
  return [...form.querySelectorAll(".found input[name]")].map((box) => {
    const line = `${box.name} ${box.closest("li").dataset.name}`;
    seen.set(line, (seen.get(line) ?? 0) + 1);
    return { box, key: `${seen.get(line)} ${line}` };
  });
}

form.addEventListener("change", (event) => {
  const changed = boxes().find(({ box }) => box === event.target);
  if (changed) ticks.set(changed.key, changed.box.checked);
});

form.addEventListener("htmx:afterSwap", () => {
  for (const { box, key } of boxes()) box.checked = ticks.get(key) ?? box.checked;
});

addEventListener("pageshow", () => saving = false);
(name ?? text).focus();
