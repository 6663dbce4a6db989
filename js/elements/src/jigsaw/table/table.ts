import type { Size } from '@pintu/engine';
import {
  type Area,
  type Desk,
  type JigsawScene,
  PILE,
  type Piece,
  type Place,
  SIDE,
  TABLE,
} from '@pintu/engine/jigsaw';
import { div } from '../../dom/create';
import type { Texture } from '../picture/texture';
import type { Texts } from '../texts';
import { Camera } from './camera';
import { findChanged, type Lie } from './changes';
import { Dock } from './dock';
import {
  around,
  boundsOf,
  contains,
  enclosing,
  grown,
  placeOf,
  plus,
  radiusOf,
  times,
} from './geometry';
import type { Hand } from './hand';
import { Outlines } from './outlines';
import { Painter, type Projection } from './painter';
import { Surface } from './surface';

/** The most drawing in one frame, so that input is never kept waiting. */
const FRAME_MS = 10;
/** After a zoom has rested so long, the table is drawn again at exactly its scale. */
const REST_MS = 150;
const GHOST_OPACITY = 0.25;

/** A piece on the screen: its centre in pixels from the felt's corner, and the pixels to a unit. */
export interface Sighting {
  point: Place;
  scale: number;
  turns: number;
}

/** The felt, the strip and the hands over them. It draws a desk, and decides nothing. */
export class Table {
  readonly felt = div('felt', { part: 'board', role: 'application', tabindex: 0 });
  readonly overlay = div('overlay');
  readonly element: HTMLElement;
  readonly camera = new Camera(() => this.#follow());
  readonly dock: Dock;
  /** By their players. */
  readonly hands = new Map<number, Hand>();
  lie: Lie = { pieces: [], stack: [] };
  isEdgesOnly = false;
  /** The first pieces of the selected groups. */
  selected = new Set<number>();
  /** There is none until the first deal is shown. */
  painter!: Painter;
  /** Called when pieces have moved on the screen. */
  readonly followers: (() => void)[] = [];
  readonly #surface = new Surface(this.camera, (...call) => this.#paintArea(...call));
  #game: { desk: Desk; scene: JigsawScene } | undefined;
  #cloth = { colour: '', hasGhost: false };
  #landed: Hand[] = [];
  #frame = 0;
  #zoom = { scale: 0, at: 0 };

  constructor(texts: Texts, onDockOpen: () => void) {
    this.dock = new Dock(texts, () => this.#tellFollowers(), onDockOpen);
    this.felt.append(this.#surface.element);
    this.element = div('table', {}, this.felt, this.dock.element, this.overlay);
  }

  /** Starts afresh, for another deal or another picture. */
  showDeal(desk: Desk, scene: JigsawScene, texture: Texture): void {
    this.clear();
    this.painter = new Painter(new Outlines(desk, scene), texture);
    this.camera.limits = grown(around([0, 0], scene.reach), radiusOf(scene.cell));
    this.camera.isFitted = true;
    this.isEdgesOnly = false;
    this.dock.pair = [];
    this.dock.strip.scrollBy(Number.NEGATIVE_INFINITY);
    this.dock.hasTrays = desk.pieces().some((piece) => piece.spot > PILE);
    this.draw(desk, scene);
    this.measure();
  }

  showTexture(texture: Texture): void {
    this.painter = new Painter(this.painter.outlines, texture);
    this.#surface.invalidate();
  }

  clear(): void {
    this.#game = undefined;
    this.lie = { pieces: [], stack: [] };
    this.selected.clear();
    this.#surface.clear();
    for (const hand of [...this.hands.values(), ...this.#landed.splice(0)]) hand.remove();
    this.hands.clear();
  }

  draw(desk: Desk, scene: JigsawScene): void {
    const before = this.lie;
    this.#game = { desk, scene };
    desk.filter(this.isEdgesOnly, this.dock.hasPile);
    this.lie = { pieces: desk.pieces(), stack: desk.inSpot(TABLE) };
    if (before.pieces.length) this.#invalidate(findChanged(before, this.lie));
    for (const [player, hand] of this.hands) {
      const [first = 0] = hand.members;
      if (this.piece(first).holder !== player) this.#land(player);
    }
    const isUnderWay = scene.status === 'playing' || scene.status === 'paused';
    this.dock.draw(desk, this.lie.pieces, this.painter, isUnderWay);
    this.#tellFollowers();
    this.requestPaint();
  }

  piece(number: number): Piece {
    return this.lie.pieces[number] as Piece;
  }

  /** Call it when the felt or the strip may have another size. */
  measure(): void {
    const size: Size = [this.felt.clientWidth || 1, this.felt.clientHeight || 1];
    this.camera.size = size;
    this.dock.strip.measure();
    if (this.camera.isFitted) this.showAll();
    else this.camera.look(this.camera.middle);
  }

  /** For a script that asks before the browser has told of a new size. */
  measureIfResized(): void {
    if (`${this.camera.size}` !== `${[this.felt.clientWidth, this.felt.clientHeight]}`)
      this.measure();
  }

  showAll(): void {
    if (!this.#game) return;
    const { pieces } = this.lie;
    const isWhole = this.#game.scene.groups === 1;
    const cells = pieces.map((piece) => grown([piece.x, piece.y, piece.x, piece.y], SIDE * 0.6));
    this.camera.fit(isWhole ? enclosing(cells) : this.#game.desk.extent());
  }

  setCloth(colour: string, hasGhost: boolean): void {
    if (colour === this.#cloth.colour && hasGhost === this.#cloth.hasGhost) return;
    this.#cloth = { colour, hasGhost };
    this.#surface.invalidate();
    this.requestPaint();
  }

  select(groups: Set<number>): void {
    const before = this.selected;
    this.selected = groups;
    this.#invalidate(
      this.lie.pieces.filter(({ group }) => before.has(group) !== groups.has(group)),
    );
    this.requestPaint();
  }

  lift(player: number, hand: Hand): void {
    this.hands.get(player)?.remove();
    this.hands.set(player, hand);
    this.overlay.prepend(hand.element);
    this.requestPaint();
  }

  /** Nothing if the piece is out of sight. */
  sight(number: number): Sighting | undefined {
    const [piece, { camera }, { strip }] = [this.lie.pieces[number], this, this.dock];
    if (!piece) return undefined;
    const hand = this.hands.get(piece.holder);
    if (hand || piece.isOnTable) {
      const place = hand?.carried(placeOf(piece)) ?? placeOf(piece);
      const turns = (piece.turns + (hand?.turns ?? 0)) & 3;
      const sighting = { point: camera.toFelt(place), scale: camera.scale, turns };
      return contains(camera.area, place) ? sighting : undefined;
    }
    const point = strip.pointOf(number);
    const corner: Place = [strip.element.offsetLeft, strip.element.offsetTop];
    return point && { point: plus(point, corner), scale: strip.scale, turns: piece.turns };
  }

  /** Brings pieces into sight, wherever they are. */
  reveal(numbers: number[]): void {
    if (!this.#game) return;
    const { desk, scene } = this.#game;
    const isAway = (number: number): boolean =>
      !this.piece(number).isOnTable && !this.piece(number).holder;
    for (const number of numbers.filter(isAway)) {
      const { spot } = this.piece(number);
      this.isEdgesOnly &&= spot !== TABLE && desk.inSpot(spot).includes(number);
      if (spot !== TABLE) this.dock.open(spot);
      this.draw(desk, scene);
      this.measureIfResized();
      if (isAway(number)) this.dock.strip.reveal(number);
    }
    const areas = numbers
      .filter((it) => !isAway(it))
      .map((it) => boundsOf(this.piece(it), scene.cell));
    // A fitted frame has less room around it than a piece's bounds, and must not move for an edge piece.
    if (areas.length) this.camera.reveal(grown(enclosing(areas), -SIDE / 3));
  }

  requestPaint(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#game) this.#paint();
    });
  }

  /** A hand's drawing stays where its pieces came to lie, until the table has caught up. */
  #land(player: number): void {
    const hand = this.hands.get(player) as Hand;
    const [first = 0] = hand.members;
    this.hands.delete(player);
    if (this.piece(first).isOnTable) {
      hand.land(first, this.piece(first));
      this.#landed.push(hand);
    } else hand.remove();
  }

  #invalidate(pieces: Piece[]): void {
    for (const piece of pieces)
      this.#surface.invalidate(boundsOf(piece, this.painter.outlines.cell));
  }

  #follow(): void {
    const { scale } = this.camera;
    if (scale !== this.#zoom.scale) this.#zoom = { scale, at: performance.now() };
    this.#surface.follow();
    for (const hand of [...this.hands.values(), ...this.#landed]) hand.follow();
    this.#tellFollowers();
    this.requestPaint();
  }

  #tellFollowers(): void {
    for (const follow of this.followers) follow();
  }

  #paint(): void {
    const until = performance.now() + FRAME_MS;
    const isZooming = performance.now() - this.#zoom.at < REST_MS;
    // What is lifted is drawn in its hand before it is wiped from the table.
    const hasHands = [...this.hands.values()].every((hand) => hand.isWhole || hand.paint(until));
    const isDrawn = hasHands && this.#surface.paint(until, isZooming);
    if (isDrawn) for (const hand of this.#landed.splice(0)) hand.fade();
    if (!isDrawn || isZooming || performance.now() > until) this.requestPaint();
  }

  #paintArea(pen: CanvasRenderingContext2D, projection: Projection, area: Area): void {
    const [{ painter, selected }, { pieces, stack }, { scale }] = [this, this.lie, projection];
    const size = times(painter.outlines.frame, scale);
    const corner = plus(projection.origin, times(size, -0.5));
    // It is opaque, so that an older layer does not show through.
    pen.fillStyle = this.#cloth.colour;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillStyle = '#80808024';
    pen.fillRect(...corner, ...size);
    if (this.#cloth.hasGhost) {
      pen.globalAlpha = GHOST_OPACITY;
      pen.drawImage(painter.texture.copy(size[0]), ...corner, ...size);
      pen.globalAlpha = 1;
    }
    painter.paint(pen, projection, painter.reaching(area, stack, pieces), pieces, {
      selected,
    });
  }
}
