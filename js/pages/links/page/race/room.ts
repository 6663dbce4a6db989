// What this browser knows of a race, and the moves that it owes the server.

import { signal } from '@preact/signals';
import { onDevice, uniqueKey } from '../../../shared/storage';
import type { Notice } from '../../protocol';
import { Connection } from '../connection';
import type { Visit } from '../visit';

/** A message has a limit, and a long spell with no connection could pass it. */
const MOST_MOVES_A_MESSAGE = 20;

export type View = Extract<Notice, { type: 'race' }>;
export type Deal = Extract<Notice, { type: 'deal' }>;

export class RaceRoom {
  readonly visit: Visit;
  readonly connection: Connection;
  readonly view = signal<View | undefined>(undefined);
  /** The board that the element began from. */
  readonly deal = signal<Deal | undefined>(undefined);

  /** Those made since. */
  #moves: string[] = [];
  #viewedAt = 0;
  readonly #tab = uniqueKey();

  constructor(visit: Visit) {
    this.visit = visit;
    this.connection = new Connection(visit, (notice) => this.#hear(notice));
  }

  /** The server's clock, run on from when it was last heard. */
  clockMs(): number {
    const [view, since] = [this.view.peek(), Date.now() - this.#viewedAt];
    if (!view) return 0;
    return Math.max(0, view.summary.phase === 'countdown' ? view.ms - since : view.ms + since);
  }

  play(move: string): void {
    this.#sendFrom(this.#moves.push(move) - 1);
  }

  #hear(notice: Notice): void {
    if (notice.type === 'race') [this.#viewedAt, this.view.value] = [Date.now(), notice];
    if (notice.type === 'deal') this.#takeUp(notice);
  }

  /** After a reconnection the game goes on, with any moves that the server missed. */
  #takeUp(deal: Deal): void {
    const present = this.deal.peek();
    const heard = deal.played - (present?.played ?? 0);
    const isOurs = deal.round === present?.round && heard >= 0 && heard <= this.#moves.length;
    const hasKeptSeat = this.#claimSeat();
    if (isOurs && hasKeptSeat && !deal.isCorrection) this.#sendFrom(heard);
    else [this.#moves, this.deal.value] = [[], deal];
  }

  /** Says whether this tab had it last. If another did, the moves that the server counts may be that one's. */
  #claimSeat(): boolean {
    const key = `racing-tab/${this.visit.link.id}`;
    const last = onDevice.read(key);
    onDevice.write(key, this.#tab);
    return !last || last === this.#tab;
  }

  #sendFrom(first: number): void {
    const { round = 0, played = 0 } = this.deal.peek() ?? {};
    for (let at = first; at < this.#moves.length; at += MOST_MOVES_A_MESSAGE) {
      const moves = this.#moves.slice(at, at + MOST_MOVES_A_MESSAGE);
      this.connection.send({ type: 'play', round, after: played + at, moves });
    }
  }
}
