import { download } from '@pintu/elements/dom/download';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { loadModule } from '../module';
import { FileButton } from '../parts/controls';
import { Icon } from '../parts/icon';
import { refreshPhotos } from '../photos/own-photos';
import { machine, resume, round } from '../round/current';
import { isLasting } from '../stored/lasting';
import { say } from '../texts';
import { collect } from './collect';
import { readBackup, writeBackup } from './format';
import { merge } from './merge';

/** Each of these two resolves to what the player is told. */
async function saveCopy(): Promise<string> {
  machine.tick();
  const { backup, isWhole } = await collect();
  // Swedish writes a date as ISO 8601 does, and this is the player's own date.
  const name = `pintu-${new Date().toLocaleDateString('sv')}.json`;
  download(await writeBackup(backup), name);
  return say(isWhole ? 'copySaved' : 'copyLacksPhotos', { name });
}

async function openCopy(file: File): Promise<string> {
  const [backup, module] = await Promise.all([readBackup(file), loadModule()]);
  if (typeof backup === 'string') return say(backup, { name: file.name });
  if (!module) return say('partlyLoaded');
  const added = await merge(module, backup);
  const all = Object.values(added).flat();
  if (all.length === 0) return say('copyKnown');
  // The game in play may have gone further, or have its photo back.
  const isAffected = round.value.unfinished && added.games.length + added.photos.length > 0;
  await Promise.all([refreshPhotos(), isAffected && resume(round.value)]);
  if (all.includes(false)) return say('copyUnkept');
  const counts = Object.entries(added).map(([name, items]) => [name, items.length]);
  return say('copyOpened', Object.fromEntries(counts));
}

/** Says how safe the player's things are, and saves or opens a copy of them all. */
export function BackupSection(): JSX.Element {
  const outcome = useSignal('');
  const isBusy = useSignal(false);
  const run = async (work: () => Promise<string>): Promise<void> => {
    if (isBusy.value) return;
    [isBusy.value, outcome.value] = [true, ''];
    outcome.value = await work().catch(() => say('copyFailed'));
    isBusy.value = false;
  };
  return (
    <fieldset id="backup" aria-busy={isBusy.value}>
      <legend>{say('yourThings')}</legend>
      <p>{say(isLasting.value ? 'storageLasts' : 'storageMayGo')}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => run(saveCopy)}>
          <Icon name="down" />
          {say('saveCopy')}
        </button>
        <FileButton accept=".json,application/json" onFile={(file) => run(() => openCopy(file))}>
          <Icon name="folder" />
          {say('openCopy')}
        </FileButton>
      </div>
      <p role="status" class="outcome">
        {outcome.value}
      </p>
    </fieldset>
  );
}
