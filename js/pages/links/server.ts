// The calls to a server that hosts links.

import type { PageModule, Reach } from '@pintu/engine';
import type { About, LinkStatus, Made, Plan } from './protocol';

/** The server's reasons that the pages have words for. */
const REASONS = {
  expired: 'expired',
  deleted: 'deleted',
  removed: 'takenDown',
  not_found: 'unknownLink',
  too_large: 'tooLarge',
  store_full: 'storeFull',
  network_limit: 'networkLimit',
  too_many_requests: 'busy',
  unavailable: 'busy',
} as const;

/** Each is the key of its text. */
export type Failure = (typeof REASONS)[keyof typeof REASONS] | 'unreachable';

const ENDINGS: Failure[] = ['expired', 'deleted', 'takenDown', 'unknownLink'];

export const isEnding = (answer: unknown): boolean => ENDINGS.includes(answer as Failure);

/** The address that a friend is given, and who can open it. */
export interface Doorway {
  url: string;
  reach: Reach;
  days: number;
}

export class Server {
  /** It ends in `/`. */
  readonly url: string;

  constructor(url: string) {
    this.url = new URL(url, location.href).href;
  }

  /** A page that was opened at 127.0.0.1 gives out the server's address on its network, if it has one. */
  async doorway(module: PageModule): Promise<Doorway | Failure> {
    const about = await this.#call<About>('server', (it) => it.json());
    if (typeof about === 'string') return 'unreachable';
    const reachOf = (url: string): Reach => module.reach(new URL(url).hostname);
    const nearest = reachOf(this.url) === 'device' ? about.networkUrl : null;
    const url = about.publicUrl ?? nearest ?? this.url;
    return { url, reach: reachOf(url), days: about.days };
  }

  make(plan: Plan, parcel: Uint8Array, signal: AbortSignal): Promise<Made | Failure> {
    const body = new Blob([`${JSON.stringify(plan)}\n`, parcel as BlobPart]);
    return this.#call('links', (it) => it.json(), { method: 'POST', body, signal });
  }

  status(id: string): Promise<LinkStatus | Failure> {
    return this.#call(`links/${id}`, (it) => it.json());
  }

  /** `read` takes the body, so that only the page that shows its progress has the code for that. */
  parcel<Body>(id: string, read: (response: Response) => Promise<Body>): Promise<Body | Failure> {
    return this.#call(`links/${id}/parcel`, read);
  }

  noteSolved(id: string): Promise<true | Failure> {
    return this.#call<true>(`links/${id}/solved`, () => true, { method: 'POST', keepalive: true });
  }

  delete(id: string, token: string): Promise<true | Failure> {
    const headers = { authorization: `Bearer ${token}` };
    return this.#call<true>(`links/${id}`, () => true, { method: 'DELETE', headers });
  }

  socket(id: string): WebSocket {
    return new WebSocket(`${this.url.replace(/^http/, 'ws')}v1/links/${id}/socket`);
  }

  async #call<Answer>(
    path: string,
    read: (response: Response) => Answer | Promise<Answer>,
    options?: RequestInit,
  ): Promise<Answer | Failure> {
    try {
      const response = await fetch(`${this.url}v1/${path}`, options);
      if (response.ok) return await read(response);
      // A proxy's own refusal of a large body is no problem document.
      if (response.status === 413) return 'tooLarge';
      const { reason } = (await response.json()) as { reason: keyof typeof REASONS };
      return REASONS[reason] ?? 'unreachable';
    } catch {
      return 'unreachable';
    }
  }
}
