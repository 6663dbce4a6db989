import { CONTROLLER, PuzzleElement } from '../element/puzzle-element';
import { Controller } from './controller';

/** `<pintu-board>`: the board alone. */
export class PintuBoard extends PuzzleElement {
  readonly [CONTROLLER] = new Controller(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this[CONTROLLER].connect();
  }

  disconnectedCallback(): void {
    this[CONTROLLER].disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before !== after) this[CONTROLLER].invalidate(name);
  }
}
