// Adds a saved copy to this device. It takes nothing away, and doing it twice adds nothing more.

import type { PageModule } from '@pintu/engine';
import { batch } from '@preact/signals';
import { keepSent, readSent } from '../../links/sent';
import { uniqueKey } from '../../shared/storage';
import type { Round } from '../round/round';
import { changes } from '../stored/changes';
import { keepCrop, readCrops } from '../stored/crops';
import { addGame, addGameBeside, listGames } from '../stored/games';
import { type Draft, keepDraft, listDrafts } from '../stored/gifts';
import { markHelped } from '../stored/helped-deals';
import { keepPhoto, readPhoto } from '../stored/photos';
import { keepPreferences, readChosen } from '../stored/preferences';
import { isRecorded, keepNamedRecord, readNamedRecords } from '../stored/results';
import type { Backup } from './format';

/** For each thing that was new here, whether it will outlast the visit. */
export type Added = Record<'games' | 'results' | 'photos' | 'gifts' | 'links', boolean[]>;

/** Of two states of one attempt the further stays, and both do if they have parted ways. */
function mergeGame(module: PageModule, game: Round): boolean[] {
  const ours = listGames().filter(({ attempt }) => attempt === game.attempt);
  if (ours.some(({ saved }) => module.carriesOn(saved, game.saved))) return [];
  const earlier = ours.find(({ saved }) => module.carriesOn(game.saved, saved));
  if (earlier) return [addGame({ ...game, id: earlier.id, revision: earlier.revision + 1 })];
  return [addGameBeside(game)];
}

function mergeGift(gift: Draft): boolean[] {
  const [ours, contents] = [listDrafts(), (it: Draft): string => JSON.stringify({ ...it, id: '' })];
  if (ours.some((it) => contents(it) === contents(gift))) return [];
  return [keepDraft(ours.some(({ id }) => id === gift.id) ? { ...gift, id: uniqueKey() } : gift)];
}

export async function merge(module: PageModule, backup: Backup): Promise<Added> {
  const photos: boolean[] = [];
  for (const [name, { photo, thumbnail }] of Object.entries(backup.pictures)) {
    if ((await readPhoto(name, 'photos')) instanceof Blob) continue;
    const isKept = await keepPhoto(name, photo, thumbnail);
    // The others belong to a gift or a game, and count only if they cannot be kept.
    if (thumbnail || !isKept) photos.push(isKept);
  }
  return batch(() => {
    for (const code of backup.helped) markHelped(code);
    // What was chosen on this device wins.
    for (const [picture, crop] of Object.entries({ ...backup.crops, ...readCrops() })) {
      keepCrop(picture, crop);
    }
    keepPreferences({ ...backup.preferences, ...readChosen() });
    // A game that has been won here since the copy was saved does not come back.
    const hasEndedSince = ({ attempt }: Round): boolean =>
      isRecorded(attempt) && !Object.keys(backup.results).some((it) => it.endsWith(` ${attempt}`));
    const games = backup.games.flatMap((it) => (hasEndedSince(it) ? [] : mergeGame(module, it)));
    changes.games.value++;
    const ours = readNamedRecords();
    const results = Object.entries(backup.results)
      .filter(([name]) => !(name in ours))
      .map(([name, line]) => keepNamedRecord(name, line));
    const links = backup.links.filter(({ id }) => !readSent(id)).map(keepSent);
    return { games, results, photos, gifts: backup.gifts.flatMap(mergeGift), links };
  });
}
