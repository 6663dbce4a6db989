import { isRightToLeft, type Source } from '@pintu/engine';
import {
  JIGSAW_ATTRIBUTES,
  type JigsawAttributes,
  type JigsawScene,
  type Plan,
} from '@pintu/engine/jigsaw';
import type { Notice } from '@pintu/host';
import { div, setAttributes, setText } from '../dom/create';
import { Styles } from '../dom/styles';
import type { Controller } from './controller';
import { click } from './controls/click';
import { Figures } from './controls/figures';
import { setFullScreen } from './controls/full-screen';
import { Panels } from './controls/panels';
import { Toolbar, type Tools } from './controls/toolbar';
import { Voice } from './controls/voice';
import type { Game } from './game';
import { Carrier } from './input/carrier';
import { Pointers } from './input/pointers';
import { Pictures } from './picture/pictures';
import type { Original } from './picture/texture';
import css from './styles/jigsaw.css';
import { Marks } from './table/marks';
import { Table } from './table/table';
import type { Texts } from './texts';

/** With fewer of the picture's pixels than this to a piece's side, the player is warned. */
const SHARP_SIDE = 20;

/** A phone, either way up, has no room for the pile on its table. */
const PHONE = '(max-width: 599px), (pointer: coarse) and (max-height: 499px)';

/** All that a jigsaw shows. It draws what the controller tells it to. */
export class View {
  readonly box = div('jigsaw', { part: 'layout' });
  /** The grid inside that. */
  readonly areas = div('areas');
  readonly stage = div('stage');
  readonly styles: Styles;
  readonly table: Table;
  readonly marks: Marks;
  readonly carrier: Carrier;
  readonly pointers: Pointers;
  readonly voice: Voice;
  readonly toolbar: Toolbar;
  readonly panels: Panels;
  readonly pictures = new Pictures();
  readonly resizes = new ResizeObserver(() => this.#measure());
  attributes: JigsawAttributes = JIGSAW_ATTRIBUTES;
  plan: Plan | undefined;
  /** The tools as they are just now. */
  tools: (() => Tools) | undefined;
  /** Called after each drawing, by the parts that load later. */
  readonly followers: ((game: Game | undefined, isNewDeal: boolean) => void)[] = [];
  readonly #figures: Figures;
  readonly #notice = div('notice', { role: 'status' });
  readonly #help = div('', { id: 'help', hidden: true });

  constructor(
    readonly host: HTMLElement,
    readonly controller: Controller,
    readonly texts: Texts,
  ) {
    const root = host.attachShadow({ mode: 'open' });
    this.styles = new Styles(root, css);
    const table = new Table(texts, () => this.redraw());
    this.table = table;
    this.marks = new Marks(table);
    this.carrier = new Carrier(table, controller);
    this.pointers = new Pointers(table, this.carrier, controller);
    this.voice = new Voice(texts, table);
    this.toolbar = new Toolbar(texts);
    this.panels = new Panels(controller, texts, () => table.felt.focus({ preventScroll: true }));
    this.#figures = new Figures(controller, texts);
    this.stage.append(
      table.element,
      this.pictures.peek,
      this.#notice,
      this.panels.element,
      this.voice.note,
    );
    const bar = div('bar', { part: 'bar' }, this.#figures.element, this.toolbar.element);
    this.areas.append(bar, this.toolbar.menu, this.stage, this.pictures.boxTop);
    this.box.append(this.areas, this.#help, this.voice.announcement);
    root.append(this.box);
    const redrawAll = (): void => {
      this.pictures.forget();
      controller.invalidate();
    };
    this.box.addEventListener('contextrestored', redrawAll, { capture: true });
  }

  fit(attributes: JigsawAttributes, plan: Plan, original: Original): void {
    this.pictures.isPeeking &&= plan.reference !== 'off';
    this.attributes = attributes;
    this.plan = plan;
    this.pictures.original = original;
    if (attributes.disabled) this.pointers.cancel();
  }

  showDeal(game: Game): void {
    const [{ desk, scene }, { table, voice }] = [game, this];
    this.pointers.cancel();
    this.#clearMarks();
    this.panels.dismiss();
    this.pictures.isPeeking = false;
    table.dock.hasPile = matchMedia(PHONE).matches;
    const texture = this.pictures.textureFor(scene);
    voice.showDeal(desk, scene);
    this.#drawControls(scene);
    table.showDeal(desk, scene, texture);
    this.#drawControls(scene);
    if (texture.copy().width < scene.grid[0] * SHARP_SIDE) voice.tell('blurred');
    else if (scene.hasRotation && scene.status === 'playing' && !scene.length)
      voice.tell('howToTurn');
    for (const follow of this.followers) follow(game, true);
  }

  draw(game: Game, before: JigsawScene, source?: Source): void {
    const [{ desk, scene }, { table, voice, marks }] = [game, this];
    const texture = this.pictures.textureFor(scene);
    if (texture !== table.painter.texture) {
      voice.showDeal(desk, scene);
      table.showTexture(texture);
    }
    if (scene.groups !== before.groups) {
      table.select(new Set());
      marks.set('hint', []);
    }
    if (source || scene.status !== before.status) this.panels.dismiss();
    table.draw(desk, scene);
    this.#drawControls(scene);
    if (scene.groups < before.groups && source === 'player') {
      if (!this.attributes.muted) click();
      marks.set('flash', [this.carrier.anchor]);
      voice.say('fits', { left: scene.groups - 1 });
    } else if (source === 'player') voice.say('putDown');
    if (scene.status !== before.status) this.#showStatus(scene);
    for (const follow of this.followers) follow(game, false);
  }

  drawNotice({ status, headline, cause }: Notice): void {
    this.pointers.cancel();
    this.#clearMarks();
    this.table.clear();
    this.#drawControls(undefined);
    setAttributes(this.box, { 'data-status': status });
    setText(this.#notice, `${headline} ${cause}`.trim());
    for (const follow of this.followers) follow(undefined, true);
  }

  /** For a change in how the player has chosen to see the game. */
  redraw(): void {
    this.controller.read((game) => game.update('player'));
  }

  #showStatus({ status }: JigsawScene): void {
    this.pointers.cancel();
    this.#clearMarks();
    this.voice.say(
      status === 'lost'
        ? 'outOfTime'
        : status === 'solved' || status === 'paused'
          ? status
          : 'resume',
    );
    if (status !== 'solved') return;
    this.table.showAll();
    // The page may have something of its own to say.
    setFullScreen(this.box, false);
  }

  #clearMarks(): void {
    for (const kind of ['hint', 'cursor', 'flash'] as const) this.marks.set(kind, []);
  }

  #drawControls(scene: JigsawScene | undefined): void {
    const { texts, attributes, plan, pictures } = this;
    const tag = texts.current?.tag ?? '';
    const name = texts.say('jigsaw', { pieces: scene ? scene.grid[0] * scene.grid[1] : 0 });
    setAttributes(this.box, {
      'data-status': scene?.status,
      'data-felt': plan?.felt,
      lang: tag,
      dir: isRightToLeft(tag) ? 'rtl' : 'ltr',
    });
    setAttributes(this.table.felt, {
      'aria-label': attributes.alt ? `${attributes.alt}. ${name}` : name,
      'aria-describedby': 'help',
      'aria-disabled': attributes.disabled,
    });
    setText(this.#help, texts.say('howToJigsaw'));
    setText(this.#notice, '');
    pictures.draw(scene?.status === 'playing', plan?.reference === 'beside', attributes.alt);
    this.#figures.draw();
    if (this.tools) this.toolbar.draw(this.tools(), !!scene && !attributes.disabled);
    this.panels.draw(scene, plan?.start === 'tap');
    this.table.setCloth(getComputedStyle(this.stage).backgroundColor, plan?.reference === 'ghost');
  }

  #measure(): void {
    const { table, toolbar } = this;
    const hasPile = matchMedia(PHONE).matches;
    if (hasPile !== table.dock.hasPile) {
      table.dock.hasPile = hasPile;
      table.camera.isFitted = true;
      this.redraw();
    }
    toolbar.arrange();
    table.measure();
  }
}
