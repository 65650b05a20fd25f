// A child whose table number is changed moves to that table on the page too.

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.name.startsWith("table-")) return;
  const line = target.closest("li");
  const starts = line?.querySelector("[type=radio]");
  if (!line || !(starts instanceof HTMLInputElement)) return;
  starts.checked = false;
  starts.name = `starter-${target.value}`;
  document.querySelector(`[data-table="${target.value}"] ul`)?.append(line);
  target.focus();
});
