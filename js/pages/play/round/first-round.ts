// Which round a visit opens on: a link's, the stored one, or a new one.

import { computed } from '@preact/signals';
import { loadModule, pageModule } from '../module';
import { SITE, siteRules } from '../site-options';
import { listGames } from '../stored/games';
import { readCurrent } from '../stored/rounds';
import { warnOf } from '../texts';
import { isOpen, open, round } from './current';
import { FREE_PLAY, type Round } from './round';

export const forgetFragment = (): void =>
  history.replaceState(null, '', location.pathname + location.search);

/** Opens the link in the address, unless that is what `playing` came from. */
async function followLink(playing?: Round): Promise<void> {
  const link = location.hash;
  const isIgnored = siteRules.isLocked || link === playing?.link;
  const deal = isIgnored ? undefined : pageModule.value?.readLink(link);
  if (deal && 'code' in deal) {
    const begun = listGames().find((game) => game.link === link);
    return open(begun ?? { ...round.value, ...FREE_PLAY, site: SITE, ...deal, link }, playing);
  }
  if (deal) {
    warnOf(deal.fault);
    forgetFragment();
  }
  if (!isOpen.value) await open(playing ?? round.value);
}

/** The module reads links, so an address with a fragment waits for it, and any other opens at once. */
export async function openFirstRound(): Promise<void> {
  const [stored, loading] = [readCurrent(), loadModule()];
  if (!location.hash) await open(stored ?? round.value);
  // Without the module, the game itself still plays.
  if (!(await loading)) warnOf('partlyLoaded');
  addEventListener('hashchange', () => followLink(round.value));
  await followLink(isOpen.value ? round.value : stored);
  // The address stays a link to the board for as long as that is being played.
  // The round also changes whenever it is stored, which must not erase a link that was just pasted.
  computed(() => round.value.link).subscribe((link) => {
    if (!link && pageModule.peek()?.readLink(location.hash)) forgetFragment();
  });
}
