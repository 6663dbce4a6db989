// Joins the element's shared table to the room's socket.

import type { PintuJigsaw } from '@pintu/elements/jigsaw';
import { signal } from '@preact/signals';
import type { Company, Notice } from '../../protocol';
import { Connection } from '../connection';
import { colourOf, nameOf } from '../names';
import type { Visit } from '../visit';

const POINT_EVERY_MS = 60;
/** A finger leaves the screen without a word, so a hand that keeps still for this long is hidden. */
const STILL_MS = 10_000;

export class SharedRoom {
  readonly visit: Visit;
  readonly connection: Connection;
  readonly company = signal<Company>({
    members: [],
    isLocked: false,
    earlierJoins: 0,
    solvedMs: null,
  });

  readonly #stillTimers = new Map<number, number>();
  #element: PintuJigsaw | undefined;
  #table: ReturnType<PintuJigsaw['share']> | undefined;
  /** Where this player's hand has gone since it was last sent. */
  #unsent: { x: number; y: number } | undefined;

  constructor(visit: Visit) {
    this.visit = visit;
    this.connection = new Connection(visit, (notice) => this.#hear(notice));
  }

  attach(element: PintuJigsaw): void {
    this.#element = element;
    this.connection.start();
    // A move that nobody can be told of would only be taken back.
    this.connection.isOpen.subscribe((isOpen) => element.toggleAttribute('disabled', !isOpen));
  }

  #hear(notice: Notice): void {
    const seat = this.connection.welcome.peek()?.seat ?? 0;
    switch (notice.type) {
      case 'table':
        this.#table = this.#element?.share({
          saved: notice.saved,
          player: seat,
          send: (numbers) => this.connection.send({ type: 'move', numbers }),
          point: (x, y) => this.#point(x, y),
        });
        for (const [holder, numbers] of notice.holds) this.#table?.hear(holder, numbers);
        break;
      case 'moved':
        this.#table?.hear(notice.seat, notice.numbers);
        break;
      case 'accepted':
        this.#table?.hear(seat, notice.numbers);
        this.#table?.answered();
        break;
      case 'refused':
        this.#table?.answered();
        break;
      case 'hands':
        for (const [whose, x, y] of notice.hands) if (whose !== seat) this.#showHand(whose, x, y);
        break;
      case 'company':
        this.#meet(notice);
    }
  }

  #point(x: number, y: number): void {
    const send = (): void => {
      if (this.#unsent) this.connection.send({ type: 'point', ...this.#unsent });
      this.#unsent = undefined;
    };
    if (!this.#unsent) setTimeout(send, POINT_EVERY_MS);
    this.#unsent = { x: Math.round(x), y: Math.round(y) };
  }

  #showHand(seat: number, x: number, y: number): void {
    const member = this.company.peek().members.find((it) => it.seat === seat && it.isHere);
    if (member) this.#table?.showHand(seat, { name: nameOf(member), colour: colourOf(seat), x, y });
    clearTimeout(this.#stillTimers.get(seat));
    this.#stillTimers.set(
      seat,
      setTimeout(() => this.#table?.showHand(seat, null), STILL_MS),
    );
  }

  #meet(company: Company): void {
    const here = new Set(company.members.filter((it) => it.isHere).map((it) => it.seat));
    for (const { seat } of this.company.peek().members) {
      if (!here.has(seat)) this.#table?.showHand(seat, null);
    }
    this.company.value = company;
  }
}
