import type { Place } from '@pintu/engine/jigsaw';
import { preventFling } from '../../dom/fling';
import type { Controller } from '../controller';
import { minus, times } from '../table/geometry';
import type { Table } from '../table/table';
import type { Carrier } from './carrier';
import { Carrying } from './carrying';
import type { Gesture, Press } from './gesture';
import { pressStrip } from './in-strip';
import { drawBox, pan } from './on-felt';
import { TwoFingers } from './two-fingers';

/** How many pixels a finger, and a mouse, may miss a piece's centre by. */
const SLACK = { finger: 24, mouse: 6 };
/** The wheel's pixels that double the zoom, and those of a trackpad's pinch. */
const DOUBLING = { wheel: 400, pinch: 100 };
const LINE_PIXELS = 32;
/** A trackpad sends many events for one push, so a piece turns no more often than this. */
const TURN_MS = 200;

/** A wheel that has scrolled the page this recently is passing over the jigsaw, and goes on scrolling. */
const PASSING_MS = 400;

let scrolledAt = Number.NEGATIVE_INFINITY;
// A server that renders pages has no such events.
globalThis.addEventListener?.('scroll', ({ timeStamp }) => {
  scrolledAt = timeStamp;
});

/** Turns pointers and the wheel into gestures on a table. */
export class Pointers {
  /** Whether the player has turned on selecting, for which a mouse can also hold Shift. */
  isSelecting = false;
  readonly #table: Table;
  readonly #carrier: Carrier;
  readonly #controller: Controller;
  readonly #points = new Map<number, Place>();
  #gesture: Gesture | undefined;
  #two: TwoFingers | undefined;
  #turnedAt = 0;

  constructor(table: Table, carrier: Carrier, controller: Controller) {
    this.#table = table;
    this.#carrier = carrier;
    this.#controller = controller;
    const { element } = table;
    element.addEventListener('pointerdown', (event) => this.#down(event));
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#up(event));
    element.addEventListener('pointercancel', () => this.cancel());
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    preventFling(element, () => this.#points.size);
    // A drag stays here, and does not turn a carousel around the jigsaw or open a menu.
    element.addEventListener('touchstart', (event) => event.stopPropagation(), { passive: true });
    element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  cancel(): void {
    this.#gesture?.cancel?.();
    this.#gesture = this.#two = undefined;
    this.#points.clear();
  }

  /** It is measured each time, so a piece stays under the pointer when the page shifts. */
  #pointOf({ clientX, clientY }: MouseEvent): Place {
    const { element } = this.#table;
    const { left, top, width } = element.getBoundingClientRect();
    return times(minus([clientX, clientY], [left, top]), element.offsetWidth / width);
  }

  #down(event: PointerEvent): void {
    const [table, start] = [this.#table, this.#pointOf(event)];
    if ((event.target as Element).closest('button')) return;
    if (event.isPrimary) this.cancel();
    this.#controller.runForPlayer(({ desk, scene }) => {
      if (scene.status !== 'playing' || this.#points.size === 2) return;
      const isFinger = event.pointerType === 'touch';
      const selects = this.isSelecting || event.shiftKey;
      const press: Press = { table, carrier: this.#carrier, start, isFinger, selects };
      event.stopPropagation();
      if (event.isTrusted) table.element.setPointerCapture(event.pointerId);
      this.#points.set(event.pointerId, start);
      if (this.#points.size === 2) {
        this.#two = new TwoFingers(press, this.#pair(), this.#gesture, scene.hasRotation);
        return;
      }
      this.#carrier.putBack();
      const slack = SLACK[isFinger ? 'finger' : 'mouse'] / table.camera.scale;
      const piece = event.button ? undefined : desk.under(table.camera.toTable(start), slack);
      if (event.target === table.dock.strip.element) this.#gesture = pressStrip(press);
      else if (piece !== undefined) this.#gesture = new Carrying(press, piece);
      else this.#gesture = selects && !event.button ? drawBox(press) : pan(press);
    });
  }

  #move(event: PointerEvent): void {
    const [point, carrier] = [this.#pointOf(event), this.#carrier];
    if (!carrier.hand) carrier.point?.(...this.#table.camera.toTable(point));
    if (!this.#points.has(event.pointerId)) return;
    this.#points.set(event.pointerId, point);
    if (this.#two) this.#two.move(this.#pair());
    else this.#gesture = this.#gesture?.move(point, event) ?? this.#gesture;
  }

  #up(event: PointerEvent): void {
    const [first] = this.#points.keys();
    if (!this.#points.delete(event.pointerId)) return;
    if (this.#two) this.#gesture = this.#two.end();
    this.#two = undefined;
    if (event.pointerId !== first) return;
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (this.#controller.game) gesture?.end(this.#pointOf(event), event);
  }

  #pair(): [Place, Place] {
    return [...this.#points.values()] as [Place, Place];
  }

  /** Once the table can zoom no further, the wheel scrolls the page. */
  #wheel(event: WheelEvent): void {
    const { camera, dock } = this.#table;
    const [x, y] = times([event.deltaX, event.deltaY], event.deltaMode ? LINE_PIXELS : 1);
    this.#controller.runForPlayer(({ scene }) => {
      if (scene.status !== 'playing' || event.timeStamp - scrolledAt < PASSING_MS) return;
      if (this.#carrier.hand && scene.hasRotation) {
        if (event.timeStamp - this.#turnedAt > TURN_MS) {
          this.#turnedAt = event.timeStamp;
          this.#carrier.turn(Math.sign(x + y));
        }
      } else if (event.target === dock.strip.element) dock.strip.scrollBy(x + y, 0);
      else if (Math.abs(x) > Math.abs(y)) camera.pan([x, 0]);
      else {
        const factor = 2 ** (-y / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel']);
        if (!camera.zoom(factor, this.#pointOf(event)) && !event.ctrlKey) return;
      }
      event.preventDefault();
    });
  }
}
