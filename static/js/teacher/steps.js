// The arrow keys step through a game.

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest(".scroll")) return;
  [...document.querySelectorAll("[data-key]")].find((it) => it.dataset.key === event.key)?.click();
});
