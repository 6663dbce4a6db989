// The way to the dialogs that make and list links. Their script loads when one is first asked for.

import { importLater } from '@pintu/elements/files/load';
import type { PageModule, Reach } from '@pintu/engine';
import type * as Maker from '../../links/maker/main';
import { Server } from '../../links/server';
import { find } from '../../shared/find';
import { warnOf } from '../texts';

/** Where links are made; empty on a site that has no server. */
export const SERVER = find<HTMLMetaElement>('meta[name="pintu-server"]').content;

/** This page's address for a friend. On 127.0.0.1 it is its server's better one, and nothing if there is none. */
export async function addressForOthers(module: PageModule): Promise<string | undefined> {
  if (module.reach(location.hostname) !== 'device') return location.origin + location.pathname;
  const doorway = SERVER === './' && (await new Server(SERVER).doorway(module));
  return typeof doorway === 'object' && doorway.reach !== 'device' ? doorway.url : undefined;
}

/** Who could open a link. A server on 127.0.0.1 may know of a better address. */
export async function reachOfLinks(module: PageModule): Promise<Reach> {
  const server = new Server(SERVER);
  const reach = SERVER ? module.reach(new URL(server.url).hostname) : 'device';
  const doorway = SERVER && reach !== 'world' && (await server.doorway(module));
  return typeof doorway === 'object' ? doorway.reach : reach;
}

const withMaker = (work: (maker: typeof Maker) => unknown): Promise<unknown> =>
  importLater<typeof Maker>('link-maker.js').then(work, () => warnOf('notLoaded'));

export const offerLink = (module: PageModule, proposal: Maker.Proposal): Promise<unknown> =>
  withMaker((maker) => maker.offerLink(module, SERVER, proposal));

export const showSentLinks = (module: PageModule): Promise<unknown> =>
  withMaker((maker) => maker.showSentLinks(module));
