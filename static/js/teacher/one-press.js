// A second click would cancel the first request, and its answer would say that the job cannot be done.
const PATIENCE_MS = 5000;
const sentAt = new Map();

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - sentAt.get(event.target) < PATIENCE_MS) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});

addEventListener("pageshow", () => sentAt.clear());
