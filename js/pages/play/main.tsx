// The play page. It uses `<pintu-jigsaw>` and `<pintu-game>` as any other site would.

import { computed } from '@preact/signals';
import { render } from 'preact';
import { find } from '../shared/find';
import { hideToast } from '../shared/toast';
import { isCovered, openDialog, show } from './dialogs';
import { giveFeedback } from './feedback';
import { frameGift } from './gift/draft';
import { onFileGiven } from './photos/given-files';
import { playPhoto } from './photos/own-photos';
import { offerSizes } from './round/choice';
import { machine, onTable, runMachine } from './round/current';
import { forgetFragment, openFirstRound } from './round/first-round';
import { listenForShortcuts } from './shortcuts';
import { siteRules } from './site-options';
import { migrateStorage } from './stored/migrations';
import { preferences } from './stored/preferences';
import { sweepPictures } from './stored/sweep';
import { speak } from './texts';
import { Page } from './views/page';

/** Neither may hold the first deal up. Over plain HTTP there are no service workers. */
function doChores(): void {
  navigator.serviceWorker?.register('sw.js').catch(() => {});
  void sweepPictures();
}

/** Any origin may hear, since `detail` has no picture. */
function tellParent({ type, detail }: CustomEvent<object>): void {
  if (parent !== window) parent.postMessage({ type, ...detail }, '*');
}

/** A link's page sends its visitor here to make a puzzle of their own. */
function openNamedDialog(): void {
  const name = location.hash.slice(1);
  if (siteRules.isLocked || (name !== 'gift' && name !== 'chooser')) return;
  forgetFragment();
  show(name);
}

migrateStorage();
computed(() => preferences.value.language).subscribe(speak);
runMachine();
isCovered.subscribe((is) => machine.cover(is));
offerSizes();
giveFeedback();
listenForShortcuts();
onTable('pintu-start', hideToast);
onTable('pintu-solve', tellParent);
void new Promise((dealt) => onTable('pintu-ready', dealt)).then(doChores);
if (!siteRules.isLocked) {
  onFileGiven((file) => (openDialog.value === 'gift' ? frameGift(file) : playPhoto(file)));
}
render(<Page />, find('#page'));
void openFirstRound().then(openNamedDialog);
