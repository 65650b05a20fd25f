// A second click would cancel the first request, and its answer would say that the job cannot be done.
const PATIENCE_MS = 5000;
/** @type {Map<EventTarget | null, number>} */
const sentAt = new Map();

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const last = sentAt.get(event.target) ?? -Infinity;
  if (event.timeStamp - last < PATIENCE_MS) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});

addEventListener("pageshow", () => sentAt.clear());
