// What must outlive a reload. Where the browser refuses storage, it lasts as long as the page.

const KEY = `hundredfold ${location.pathname}`;
/** @type {{ [Name in keyof Remembered]?: { owner: unknown, value: Remembered[Name] | null } }} */
let kept = {};
try {
  kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}") ?? {};
} catch { /* Start afresh. */ }

/**
 * The value kept under `name`, if it was kept for the same `owner`, such as a task.
 * @type {<Name extends keyof Remembered>(name: Name, owner: unknown) => Remembered[Name] | null}
 */
export function recall(name, owner) {
  const entry = kept[name];
  return entry && entry.owner === owner ? entry.value : null;
}

/** @type {<N extends keyof Remembered>(name: N, owner: unknown, value: Remembered[N] | null) => void} */
export function keep(name, owner, value) {
  kept = { ...kept, [name]: { owner, value } };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch { /* It is still in `kept`. */ }
}

/** A memory of its own, for a second table. @type {(prefix: string) => TabletPage["memory"]} */
export function within(prefix) {
  /** @type {<Name extends keyof Remembered>(name: Name) => Name} */
  const own = (name) => /** @type {typeof name} */ (`${prefix} ${name}`);
  return {
    recall: (name, owner) => recall(own(name), owner),
    keep: (name, owner, value) => keep(own(name), owner, value),
  };
}
