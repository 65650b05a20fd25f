// The arrow keys step through a game.

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest(".scroll")) return;
  [...document.querySelectorAll("[data-key]")].find((it) => it.dataset.key === event.key)?.click();
});
