// A chart's figures are folded away on screen, and must still reach the paper.
let folded = [];
addEventListener("beforeprint", () => {
  folded = document.querySelectorAll("details[data-printed]:not([open])");
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});
