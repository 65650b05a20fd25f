// A chart's figures are folded away on screen, and must still reach the paper.
let folded = [];
addEventListener("beforeprint", () => {
  folded = document.querySelectorAll("details[data-printed]:not([open])");
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});

// A line for parents is printed as it is typed, whether or not it has been saved yet.
document.addEventListener("input", ({ target }) => {
  const line = target.closest(".note")?.querySelector(".own-line");
  if (!line) return;
  line.querySelector("p").textContent = target.value;
  line.hidden = !target.value.trim();
});
