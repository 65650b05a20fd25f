// The class list form. htmx fetches the preview; this covers what it would let pass in silence.
const form = document.querySelector("#class-list");
const failure = document.querySelector("#list-failure");
let saving = false;

function fail(message) {
  failure.textContent = message;
  failure.hidden = false;
}

form.elements.file.addEventListener("input", (event) => {
  if (!(event.target.files[0]?.size > Number(form.dataset.mostBytes))) return;
  event.stopPropagation();
  event.target.value = "";
  fail(form.dataset.tooLarge);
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

for (const name of ["htmx:sendError", "htmx:responseError"]) {
  form.addEventListener(name, () => fail(form.dataset.failed));
}

// Someone who is no longer signed in is sent the sign-in page, which is no preview.
form.addEventListener("htmx:beforeSwap", (event) => {
  if (new URL(event.detail.xhr.responseURL).pathname === location.pathname) return;
  event.preventDefault();
  fail(form.dataset.signedOut);
});

addEventListener("pageshow", () => saving = false);
(form.elements.name ?? form.elements.text).focus();
