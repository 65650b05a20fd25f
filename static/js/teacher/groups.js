// A typed number puts a child in that group and goes on to the next child, as on a paper list.

document.addEventListener("keydown", (event) => {
  const row = event.target instanceof Element && event.target.closest("#who .child");
  if (!row || !/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  const choice = row.querySelector(`[value="${event.key}"]`);
  if (!(choice instanceof HTMLInputElement)) return;
  event.preventDefault();
  choice.click();
  const next = row.nextElementSibling?.querySelector(":checked");
  (next instanceof HTMLInputElement ? next : choice).focus();
});
