// What must outlive a reload. Where the browser refuses storage, it lasts as long as the page.

const KEY = `hundredfold ${location.pathname}`;
let kept = {};
try {
  kept = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
} catch { /* Start afresh. */ }

/** The value kept under `name`, if it was kept for the same `owner`, such as a task. */
export function recall(name, owner) {
  return kept[name] && kept[name].owner === owner ? kept[name].value : null;
}

export function keep(name, owner, value) {
  kept[name] = { owner, value };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch { /* It is still in `kept`. */ }
}
