// The play page. It uses `<pintu-game>` as any other host would.

import type { PintuGame } from '../pintu';
import { fill, matchLanguage } from '../text/language';
import { TEXTS, type Texts } from './texts';

const find = <Found extends Element>(selector: string): Found =>
  document.querySelector(selector) as Found;

const language = matchLanguage(navigator.language);
const texts = TEXTS[language];
const game = find<PintuGame>('pintu-game');
const rule = find<HTMLSelectElement>('[name=rule]');
const size = find<HTMLSelectElement>('[name=size]');
const photo = find<HTMLInputElement>('[name=photo]');
const note = find('#note');

function applyChoices(): void {
  game.rule = rule.value;
  game.size = size.value;
  const howTo = { swap: texts.howToSwap, adjacent: texts.howToAdjacent }[rule.value];
  find('#how').textContent = howTo ?? texts.howToSlide;
}

/** Tries the file before the game sees it, so that a bad one costs the player nothing. */
async function usePhoto(file: File): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const opens = await new Promise((resolve) => {
    image.onload = image.onerror = (): void => resolve(image.naturalWidth > 0);
  });
  URL.revokeObjectURL(image.src);
  if (photo.files?.[0] !== file) return;
  if (opens) game.picture = file;
  note.textContent = opens ? texts.private : fill(texts.unreadable, { name: file.name });
  note.classList.toggle('problem', !opens);
}

document.documentElement.lang = language;
for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
  element.textContent = texts[element.dataset.text as keyof Texts];
}
note.textContent = texts.private;
applyChoices();
rule.addEventListener('change', applyChoices);
size.addEventListener('change', applyChoices);
photo.addEventListener('change', () => photo.files?.[0] && usePhoto(photo.files[0]));
