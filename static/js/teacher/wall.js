// The server keeps "Show the answer", so that a tick on a phone reaches the projector too.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.id !== "reveal") return;
  document.getElementById(target.checked ? "show-answer" : "hide-answer")?.click();
});
