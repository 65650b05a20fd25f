// What every teacher's page needs, as attributes, because the page policy allows no inline script.

// <button data-confirm="Really?"> asks first. <button data-print> prints.
document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const question = target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (target.closest("[data-print]")) print();
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(target)) menu.removeAttribute("open");
  }
}, { capture: true });

document.addEventListener("keydown", (event) => {
  const menu = event.key === "Escape" && document.querySelector("details.menu[open]");
  if (!menu) return;
  menu.removeAttribute("open");
  menu.querySelector("summary")?.focus();
});

// Back can bring a page out of the browser's memory whatever its headers say, even after signing
// out. It stays hidden until the server allows it, and is not reloaded, which would lose typing.
addEventListener("pagehide", (event) => document.body.hidden = event.persisted);
addEventListener("pageshow", async (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  const answer = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(() => {});
  if (answer?.ok) document.body.hidden = false;
  else location.reload();
});

// The server learns the teacher's time zone from here, and shows dates in it.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone) document.cookie = `time_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
