// Only voices on the tablet itself: any other would send the children's names to its maker.

const speech = window.speechSynthesis;
const language = document.documentElement.lang.slice(0, 2);

export function voice() {
  const local = speech?.getVoices().filter((v) => v.localService && v.lang.startsWith(language));
  return local?.find((v) => v.default) ?? local?.find((v) => /GB/.test(v.lang)) ?? local?.[0];
}

/** @param {string} text */
export function speak(text) {
  const words = new SpeechSynthesisUtterance(text);
  words.voice = voice() ?? null;
  if (!words.voice) return;
  words.lang = words.voice.lang;
  words.rate = 0.9;
  hush();
  speech.speak(words);
}

export const hush = () => speech?.cancel();

/** @param {() => void} listener */
export function onVoices(listener) {
  if (speech) speech.onvoiceschanged = listener;
}
