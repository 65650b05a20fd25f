// The notice that the database cannot save, on a page that is open already.

/**
 * `header` is an answer's X-Not-Saving, which is null while all is well.
 * @param {string | null} header
 */
export function showNotSaving(header) {
  const old = document.getElementById("not-saving");
  const text = decodeURIComponent(header ?? "");
  // Left as it is if it has not changed, or a screen reader would read it at every refresh.
  if (old?.textContent === text) return true;
  old?.remove();
  if (!text) return false;
  const notice = document.createElement("p");
  Object.assign(notice, {
    id: "not-saving",
    className: "notice error no-print",
    textContent: text,
  });
  notice.setAttribute("role", "alert");
  document.querySelector("main")?.prepend(notice);
  return true;
}
