import type { DragLimits, Point } from '@pintu/engine';
import type { Controller, Game } from '@pintu/host';
import { clamp } from '../dom/clamp';
import { isSecondClick } from '../dom/double-click';
import { preventFling } from '../dom/fling';
import { type BoardSpace, measureBoard } from './board-space';
import { Pinch } from './pinch';
import type { BoardView } from './view';

/** A click this soon after a release belongs to that gesture. */
const CLICK_DELAY_MS = 500;
const MAIN_BUTTON = 0;

/** Carousels and swipeable tabs start or judge a swipe on these. */
const SWIPE_EVENTS = ['pointerdown', 'mousedown', 'touchstart', 'touchend'];

const WATCH_MS = 50;

interface Drag {
  pointerId: number;
  start: Point;
  limits: DragLimits;
  space: BoardSpace;
  following: boolean;
  last: PointerEvent;
  /** Where the board was when it was last looked for. */
  place?: string;
}

/** Forwards mouse, touch and pen to the engine, and moves what it says may follow. */
export class Pointers {
  readonly #view: BoardView;
  readonly #controller: Controller;
  #drag: Drag | undefined;
  /** A second finger takes its turn when the first lifts, as it does in fast two-thumb play. */
  #next: PointerEvent | undefined;
  readonly #pinch = new Pinch();
  #releasedAt = -CLICK_DELAY_MS;
  /** What the last press met. */
  #pressed: 'a movable tile' | 'a preview' | undefined;
  #firstClick: MouseEvent | undefined;

  constructor(view: BoardView, controller: Controller) {
    this.#view = view;
    this.#controller = controller;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (game: Game, event: HTMLElementEventMap[Type]) => void,
    ): void =>
      view.board.addEventListener(type, (event) =>
        controller.runForPlayer((game) => handle(game, event)),
      );
    view.board.addEventListener('pointerdown', (event) => {
      this.#pinch.land(event);
      if (!controller.game?.scene.holding) this.#pressed = undefined;
    });
    on('pointerdown', (game, event) => this.#press(game, event));
    view.board.addEventListener('pointermove', (event) => this.#move(event));
    on('pointerup', (game, event) => this.#release(game, event));
    on('pointercancel', (game, event) => this.#release(game, event));
    on('lostpointercapture', (game, event) => {
      if (this.#drag && event.target === view.board) this.#release(game, event);
    });
    on('click', (game, event) => this.#click(game, event));
    // A long press would open a menu in the middle of a drag.
    on('contextmenu', (game, event) => game.scene.holding && event.preventDefault());
    preventFling(view.board, () => this.#drag);
    const keepFromPage = (event: Event): void => {
      if (this.#pressed === 'a movable tile') event.stopPropagation();
    };
    for (const type of SWIPE_EVENTS)
      view.board.addEventListener(type, keepFromPage, { passive: true });
  }

  /** For a click on something that then gives way to the tiles, where a second would land on one. */
  ignoreSecondClick(first: MouseEvent): void {
    this.#firstClick = first;
  }

  #press(game: Game, event: PointerEvent): void {
    const { button, pointerId } = event;
    if (button !== MAIN_BUTTON || isSecondClick(this.#firstClick, event)) return;
    if (this.#drag && this.#drag.pointerId !== pointerId && game.scene.holding) {
      this.#next = event;
      return;
    }
    const space = measureBoard(this.#view.tiles);
    const start = space.locate(event);
    const limits = game.press(start, space.size);
    this.#drag = limits
      ? { pointerId, start, limits, space, following: false, last: event }
      : undefined;
    if (limits) this.#pressed = 'a movable tile';
    else if (game.scene.status === 'preview') this.#pressed = 'a preview';
    try {
      // A finger is captured already.
      if (limits && event.pointerType !== 'touch') this.#view.board.setPointerCapture(pointerId);
    } catch {
      // Assistive technology sends pointers that cannot be captured.
    }
  }

  #move(event: PointerEvent): void {
    if (this.#pinch.isMadeBy(event) && this.#drag) {
      this.#drag = this.#next = undefined;
      this.#controller.runForPlayer((game) => game.cancel());
    } else if (this.#drag?.pointerId === event.pointerId) {
      this.#drag.last = event;
      this.#follow(this.#drag);
    }
  }

  /** Runs on every frame of a drag, so it asks the engine as little as it can. */
  #follow(drag: Drag): void {
    const { game } = this.#controller;
    if (!game?.scene.holding) return;
    const { scene, session } = game;
    const hand = this.#view.hand ?? this.#view.tiles;
    const { start, limits, space, following, last } = drag;
    const point = space.locate(last);
    const x = point[0] - start[0];
    const y = point[1] - start[1];
    const swapping = scene.rule !== 'slide';
    if (!following) {
      if (Math.max(Math.abs(x), Math.abs(y)) <= limits.slop) return;
      drag.following = true;
      this.#watchBoard(drag);
      hand.lift(limits.cells, swapping);
    }
    const target = swapping || !following ? session.drag(point) : null;
    const isAcross = Math.abs(x) > Math.abs(y);
    const across = limits.oneAxis && !isAcross ? 0 : (x * scene.grid[0]) / space.size[0];
    const along = limits.oneAxis && isAcross ? 0 : (y * scene.grid[1]) / space.size[1];
    const [up, down, left, right] = limits.reach;
    hand.follow([clamp(across, -left, right), clamp(along, -up, down)], target);
  }

  /** Follows the pointer again if the board has moved under it. */
  keepUp(): void {
    const drag = this.#drag;
    const place = JSON.stringify(this.#view.board.getBoundingClientRect());
    if (!drag?.following || place === drag.place) return;
    drag.place = place;
    drag.space = measureBoard(this.#view.tiles);
    this.#follow(drag);
  }

  /** No event says that a page has shifted. A timer looks for that at less cost than a frame would. */
  #watchBoard(drag: Drag): void {
    setTimeout(() => {
      if (drag !== this.#drag) return;
      this.keepUp();
      this.#watchBoard(drag);
    }, WATCH_MS);
  }

  #release(game: Game, event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    this.#pinch.lift(event);
    if (this.#next?.pointerId === event.pointerId) this.#next = undefined;
    if (this.#drag?.pointerId !== event.pointerId) return;
    const next = this.#next;
    // A tap means the tile that it pressed, wherever the page has shifted that to since.
    const space = this.#drag.following ? measureBoard(this.#view.tiles) : this.#drag.space;
    this.#drag = this.#next = undefined;
    const point = event.type === 'pointerup' && space.locate(event);
    game.act('player', (session) => (point ? session.release(point) : session.cancel()));
    if (next) this.#press(game, next);
  }

  /** Screen readers and voice control click a cell with no pointer at all. */
  #click(game: Game, event: MouseEvent): void {
    const endsPress = event.isTrusted && event.timeStamp - this.#releasedAt < CLICK_DELAY_MS;
    // The click that follows a winning move must not start the preview that a page then shows.
    const isFresh = !endsPress || this.#pressed === 'a preview';
    if (game.scene.status === 'preview' && this.#view.looks?.startsOnTap && isFresh) {
      this.ignoreSecondClick(event);
      game.shuffle('player');
      return;
    }
    if (endsPress) return;
    const cell = this.#view.tiles.cells.findIndex((cell) => cell.contains(event.target as Node));
    if (cell >= 0) game.act('player', (session) => session.tap(cell));
  }
}
