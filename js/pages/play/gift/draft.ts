// The gift that is being written. Making one leaves the player's game alone.

import { batch, computed, effect, signal } from '@preact/signals';
import { NO_GRID } from '../../shared/crop-dialog';
import { uniqueKey } from '../../shared/storage';
import { warn } from '../../shared/toast';
import { askForFrame, openDialog } from '../dialogs';
import { KINDS, type Kind } from '../kinds';
import { loadModule } from '../module';
import { cutOutOfFile } from '../photos/cut-out';
import { openPhoto } from '../photos/open-photo';
import { photo, round } from '../round/current';
import { type Draft, keepDraft, listDrafts, removeDraft } from '../stored/gifts';
import { keepPhoto } from '../stored/photos';
import { say, warnOf } from '../texts';

/** In pixels. Only a jigsaw of many pieces is zoomed into. */
export const LONGEST_SIDE = { zoomed: 2000, whole: 1200 };

export interface Offer {
  kind: Kind;
  level: number;
}

/** The puzzles that a gift can be. */
export const OFFERS: [Offer, ...Offer[]] = [
  { kind: KINDS.jigsaw, level: 0 },
  { kind: KINDS.jigsaw, level: 1 },
  { kind: KINDS.jigsaw, level: 3 },
  { kind: KINDS.join, level: 1 },
  { kind: KINDS.slide, level: 0 },
];

export type Step = 'photo' | 'words' | 'preview' | 'saved';

export const draft = computed(() => listDrafts()[0]);

const reached = signal<Step>('words');

export const step = computed((): Step => (draft.value ? reached.value : 'photo'));

export function goTo(next: Step): void {
  reached.value = next;
}

// A gift that was put away is taken up again at its words.
effect(() => {
  if (openDialog.value !== 'gift') goTo('words');
});

export const offerOf = ({ kind, level }: Draft): Offer =>
  OFFERS.find((it) => it.kind.name === kind && it.level === level) ?? OFFERS[0];

let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned) warnOf('giftUnkept');
  hasWarned = true;
}

export function edit(changes: Partial<Draft>): void {
  const { kind, level } = OFFERS[0];
  const blank = { id: uniqueKey(), picture: '', kind: kind.name, level, title: '', message: '' };
  if (!keepDraft({ ...(draft.value ?? blank), ...changes })) warnOnce();
}

/** The steps wait while a framed photo is cut out, so that the one before it cannot be sent. */
export const isCutting = signal(false);

/** Gives the gift its photo. Any words that it has stay. */
export async function frameGift(file: Blob, startingCrop = ''): Promise<void> {
  const [opened, module] = await Promise.all([openPhoto(file), loadModule()]);
  if (!opened || !module) return;
  const request = {
    picture: opened.photo,
    crop: startingCrop,
    grid: NO_GRID,
    confirm: say('next'),
  };
  const crop = await askForFrame(request);
  if (crop === undefined) return;
  const picture = `gift-${uniqueKey()}`;
  isCutting.value = true;
  const jpeg = await cutOutOfFile(opened.photo, module.readCrop(crop), LONGEST_SIDE.zoomed).catch(
    () => warnOf('fileFailed'),
  );
  if (jpeg && !(await keepPhoto(picture, jpeg))) warnOnce();
  batch(() => {
    isCutting.value = false;
    if (jpeg) edit({ picture });
    goTo('words');
  });
}

export async function frameGiftInPlay(): Promise<void> {
  if (photo.value) await frameGift(photo.value, round.value.crop);
}

/** Its photo stays until the next visit, so this can be undone. */
export function closeDraft(
  closed: Draft,
  outcome: 'giftDiscarded' | 'giftSent' | 'giftLinked',
): void {
  removeDraft(closed);
  goTo('words');
  const accept = (): void => {
    keepDraft(closed);
    openDialog.value = 'gift';
  };
  warn(say(outcome), { label: say(outcome === 'giftDiscarded' ? 'undo' : 'sendAgain'), accept });
}
