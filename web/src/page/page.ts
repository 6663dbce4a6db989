// The play page. It uses `<pintu-game>` as any other host would.

import { prepare } from '../photo/photo';
import { Refusal } from '../photo/refusal';
import type { PintuGame } from '../pintu';
import { fill, matchLanguage } from '../text/language';
import { onPhoto } from './choose-photo';
import { find } from './find';
import { Framer, isTooLong } from './framer';
import { TEXTS, type Texts } from './texts';

const language = matchLanguage(navigator.language);
const texts = TEXTS[language];
const game = find<PintuGame>('pintu-game');
const rule = find<HTMLSelectElement>('[name=rule]');
const size = find<HTMLSelectElement>('[name=size]');
const note = find('#note');
const framer = new Framer((crop) => {
  game.crop = crop;
  tell(texts.private);
});

let latestFile: File | undefined;
let photoUrl = '';

function tell(text: string, tone: '' | 'problem' | 'offer' = ''): void {
  note.textContent = text;
  find('#choices').className = tone;
  if (tone) note.scrollIntoView({ block: 'nearest' });
}

function applyChoices(): void {
  game.rule = rule.value;
  game.size = size.value;
  const howTo = { swap: texts.howToSwap, adjacent: texts.howToAdjacent }[rule.value];
  find('#how').textContent = howTo ?? texts.howToSlide;
}

async function offerFraming(url: string): Promise<void> {
  if (!isTooLong(await framer.load(url))) return;
  const offer = (): void => tell(texts.tooLong, 'offer');
  // Until the board has its new shape, scrolling to the offer would miss.
  if (game.state.status === 'loading') game.addEventListener('pintu-ready', offer, { once: true });
  else offer();
}

/** Decodes the file before the game sees it, so that a bad one costs the player nothing. */
async function usePhoto(file: File): Promise<void> {
  latestFile = file;
  tell(texts.opening);
  const outcome = await prepare(file, true).catch((error: Error) => error);
  if (file !== latestFile) return;
  if (outcome instanceof Error) {
    const fault = outcome instanceof Refusal ? outcome.fault : 'damaged';
    return tell(fill(texts[fault], { name: file.name }), 'problem');
  }
  game.crop = '';
  game.picture = outcome.file;
  tell(texts.private);
  URL.revokeObjectURL(photoUrl);
  photoUrl = URL.createObjectURL(outcome.file);
  await offerFraming(photoUrl);
}

document.documentElement.lang = language;
for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
  element.textContent = texts[element.dataset.text as keyof Texts];
}
// `pintu serve` may have opened the page on any rule and size.
if (![...size.options].some((option) => option.value === game.size) && game.size) {
  size.add(new Option(game.size.replace('x', ' × '), game.size));
}
rule.value = game.rule || rule.value;
size.value = game.size || size.value;
applyChoices();
tell(texts.private);
void offerFraming(game.src);
rule.addEventListener('change', applyChoices);
size.addEventListener('change', applyChoices);
find('#frame').addEventListener('click', () => framer.open(size.value));
onPhoto(usePhoto);
