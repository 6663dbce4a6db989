// Opening the link in the address bar.

import type { PageModule, SealedLink } from '@pintu/engine';
import { find } from '../../shared/find';
import { loadPageModule } from '../../shared/page-module';
import { type Contents, unseal } from '../parcel';
import { keepSent, readSent } from '../sent';
import { type Failure, Server } from '../server';

export interface Visit {
  module: PageModule;
  server: Server;
  /** It has the token if this browser has ever been given it. */
  link: SealedLink;
  contents: Contents;
  /** The picture's address; empty for numbered tiles. */
  src: string;
  /** Whether the visitor came by the sender's own link. */
  isFromList: boolean;
}

export type Fault = Failure | 'cutShort' | 'damaged' | 'newer';

function readShowingProgress({ body, headers }: Response): Promise<ArrayBuffer> {
  const [bar, length] = [
    find<HTMLProgressElement>('#waiting progress'),
    Number(headers.get('content-length')),
  ];
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, onward): void {
      if (length) bar.value += chunk.length / length;
      onward.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter)).arrayBuffer();
}

export async function openLink(): Promise<Visit | Fault> {
  const module = await loadPageModule().catch(() => undefined);
  if (!module) return 'unreachable';
  const read = module.readSealedLink(location.href);
  if (typeof read === 'string') return read;
  const server = new Server('..');
  const parcel = await server.parcel(read.id, readShowingProgress);
  if (typeof parcel === 'string') return parcel;
  const contents = unseal(new Uint8Array(parcel), read.secret);
  if (typeof contents === 'string') return contents;

  // A token that is here already is never replaced, since anyone can write one into a link.
  const known = readSent(read.id);
  const link = { ...read, token: known?.token ?? read.token };
  const { kind, title, jpeg } = contents;
  const isKept =
    known ||
    !link.token ||
    keepSent({ ...link, server: server.url, kind, title, madeAt: Date.now() });
  // The address bar may be on a projector, or be copied for a friend.
  if (isKept)
    history.replaceState(null, '', server.url + module.writeSealedLink({ ...link, token: '' }));
  const src = jpeg ? URL.createObjectURL(jpeg) : '';
  return { module, server, link, contents, src, isFromList: !!read.token };
}
