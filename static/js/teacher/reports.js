// A chart's figures are folded away on screen, and must still reach the paper.
/** @type {Iterable<Element>} */
let folded = [];
addEventListener("beforeprint", () => {
  folded = document.querySelectorAll("details[data-printed]:not([open])");
  for (const details of folded) details.setAttribute("open", "");
});
addEventListener("afterprint", () => {
  for (const details of folded) details.removeAttribute("open");
});
