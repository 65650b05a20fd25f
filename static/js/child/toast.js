// The short message above the table. It stays long enough for a child who reads word by word.

const TO_NOTICE = 3000;
const FOR_A_LETTER = 100;

const box = document.getElementById("toast");
let wording = "";
let timer = 0;
let held = false;
let due = false;

export function clearToast() {
  clearTimeout(timer);
  [wording, held] = ["", false];
  box.textContent = "";
}

function settle() {
  if (due && !held) clearToast();
}

/**
 * A message that `waits` also stays until the child touches something, as they may not be looking.
 * @param {string} text
 */
export function toast(text, { look = "", waits = false } = {}) {
  clearTimeout(timer);
  Object.assign(box, { textContent: text, className: look });
  [wording, held, due] = [text, waits, false];
  timer = setTimeout(() => {
    due = true;
    settle();
  }, TO_NOTICE + FOR_A_LETTER * text.length);
}

/**
 * Adds to the message on show, which may not have been read yet.
 * @param {string} text
 */
export function addToToast(text) {
  toast(`${wording} ${text}`.trim(), { waits: held });
}

for (const touch of ["pointerdown", "keydown"]) {
  document.addEventListener(touch, () => {
    held = false;
    settle();
  });
}
