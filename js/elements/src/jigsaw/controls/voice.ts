import type { Desk, JigsawMessages, JigsawScene } from '@pintu/engine/jigsaw';
import { div, setText } from '../../dom/create';
import type { Table } from '../table/table';
import type { Texts } from '../texts';

const NOTE_MS = 5000;
const NO_BREAK_SPACE = '\u00a0';

type Key = keyof JigsawMessages;

/** Puts a game into words: for a screen reader, and in short notes for everyone. */
export class Voice {
  readonly announcement = div('unseen', { role: 'status' });
  readonly note = div('note', { role: 'status', part: 'note' });
  readonly #texts: Texts;
  readonly #table: Table;
  #deal: { desk: Desk; scene: JigsawScene; hasColours?: boolean } | undefined;
  #noteTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(texts: Texts, table: Table) {
    this.#texts = texts;
    this.#table = table;
  }

  showDeal(desk: Desk, scene: JigsawScene): void {
    this.#deal = { desk, scene };
    setText(this.note, '');
    setText(this.announcement, '');
  }

  /** Gives the engine the picture's colours, and says whether the picture's origin allows that. */
  learnColours(): boolean {
    const deal = this.#deal;
    if (deal && deal.hasColours === undefined) {
      const pixels = this.#table.painter.texture.sample(deal.scene.grid);
      if (pixels) deal.desk.sample(pixels);
      deal.hasColours = !!pixels;
    }
    return !!deal?.hasColours;
  }

  say(key: Key, values?: Record<string, string | number>): void {
    this.announce(this.#texts.say(key, values));
  }

  /** The same text twice is not read again, so a repeat gains a space. */
  announce(text: string): void {
    setText(
      this.announcement,
      text === this.announcement.textContent ? text + NO_BREAK_SPACE : text,
    );
  }

  /** Shows a text for a moment. */
  tell(key: Key): void {
    setText(this.note, this.#texts.say(key));
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => setText(this.note, ''), NOTE_MS);
  }
}
