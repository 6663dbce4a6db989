import { listSent } from '../../links/sent';
import { readCrops } from '../stored/crops';
import { listGames } from '../stored/games';
import { listDrafts } from '../stored/gifts';
import { listHelped } from '../stored/helped-deals';
import { listCopies, listPhotos, readPhoto } from '../stored/photos';
import { readChosen } from '../stored/preferences';
import { readNamedRecords } from '../stored/results';
import type { Backup } from './format';

/** All that is on this device, and whether every picture that it needs could be read. */
export async function collect(): Promise<{ backup: Backup; isWhole: boolean }> {
  const [games, gifts] = [listGames(), listDrafts()];
  const used = [...games, ...gifts].map(({ picture }) => picture);
  const copies = (await listCopies()).filter((name) => used.includes(name));
  const ofGames = used.filter((name) => name.startsWith('photo-'));
  const pictures: Backup['pictures'] = {};
  let isWhole = true;
  for (const name of new Set([...(await listPhotos()), ...ofGames, ...copies])) {
    const [photo, small] = [await readPhoto(name, 'photos'), await readPhoto(name, 'thumbnails')];
    const thumbnail = small instanceof Blob ? small : undefined;
    if (photo instanceof Blob) pictures[name] = { photo, thumbnail };
    isWhole &&= ![photo, small].includes('unreadable');
  }
  const backup = {
    games,
    gifts,
    links: listSent(),
    results: readNamedRecords(),
    helped: listHelped(),
    crops: readCrops(),
    preferences: readChosen(),
    pictures,
  };
  return { backup, isWhole };
}
