import type { Controller } from '../board/controller';
import type { Play } from '../board/play';
import { addStyles, create, div, setAttributes, setText } from '../element/dom';
import { CONTROLLER, PuzzleElement } from '../element/puzzle-element';
import { formatTime } from '../text/language';
import { Button } from './button';
import css from './game.css';
import { Scoreboard } from './scoreboard';

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  restart: 'M4 4v5h5M4 9a8.4 8.4 0 1 1 0 6',
  pause: 'M8 5v14m8-14v14',
  shuffle: 'M3 7h3l9 10h6M3 17h3l9-10h6m-3-3 3 3-3 3m0 4 3 3-3 3',
};

const undo = (play: Play): unknown => play.act('player', (session) => session.undo());
const redo = (play: Play): unknown => play.act('player', (session) => session.redo());
const shuffle = (play: Play): void => play.shuffle('player');
const togglePause = (play: Play): void =>
  play.setPaused(play.session.scene().status === 'playing', 'player');

/** `<pintu-game>`: a board with a clock, counts, buttons and a win panel. */
export class PintuGame extends PuzzleElement {
  readonly #board = create('pintu-board', { exportparts: 'board,tile,gap,number' });
  readonly [CONTROLLER]: Controller = this.#board[CONTROLLER];
  readonly #scoreboard = new Scoreboard(this[CONTROLLER]);
  readonly #buttons = {
    undo: this.#button('tool', ICONS.undo, undo),
    redo: this.#button('tool', ICONS.redo, redo),
    restart: this.#button('tool', ICONS.restart, (play) => play.restart('player')),
    pause: this.#button('tool', ICONS.pause, togglePause),
    shuffle: this.#button('tool shuffle', ICONS.shuffle, shuffle),
    resume: this.#button('main resume', '', togglePause),
    playAgain: this.#button('main', '', shuffle),
  };
  readonly #headline = create('strong');
  readonly #result = create('span');
  readonly #box = div('game');

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    addStyles(root)(css);
    const { resume, playAgain, ...tools } = this.#buttons;
    const panel = create(
      'slot',
      { name: 'solved' },
      this.#headline,
      this.#result,
      playAgain.element,
    );
    this.#board.append(div('win', { slot: 'solved' }, panel));
    const toolbar = div('tools', {}, ...Object.values(tools).map((button) => button.element));
    this.#box.append(this.#scoreboard.element, this.#board, resume.element, toolbar);
    this.#box.addEventListener('keydown', (event) => this.#shortcut(event));
    root.append(this.#box);
    this[CONTROLLER].view.onDraw = (): void => this.#draw();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    setAttributes(this.#board, { [name]: value });
  }

  #button(className: string, outline: string, command: (play: Play) => void): Button {
    return new Button(className, outline, () => {
      this[CONTROLLER].runForPlayer(command);
      // These buttons vanish when pressed, and would take the focus with them.
      if (!outline) this[CONTROLLER].view.board.focus({ preventScroll: true });
    });
  }

  #shortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isOurs = !this.contains(event.target as Node) && (key === 'z' || key === 'y');
    if (!isOurs || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this[CONTROLLER].runForPlayer(key === 'y' || event.shiftKey ? redo : undo);
  }

  #draw(): void {
    const { words, view } = this[CONTROLLER];
    const { scene } = view;
    const status = scene?.status;
    const enabled = {
      undo: scene?.canUndo,
      redo: scene?.canRedo,
      restart: scene?.started,
      pause: status === 'playing' || status === 'paused',
      shuffle: scene,
      resume: scene,
      playAgain: scene,
    };
    for (const key of Object.keys(enabled) as (keyof typeof enabled)[]) {
      const label = words.say(key === 'pause' && status === 'paused' ? 'resume' : key);
      this.#buttons[key].draw(label, !!enabled[key] && !this.disabled);
    }
    setAttributes(this.#box, { 'data-status': status });
    this.#scoreboard.draw(scene);
    if (scene?.status !== 'solved') return;
    setText(this.#headline, words.say('solved'));
    setText(
      this.#result,
      words.say('result', { moves: scene.length, time: formatTime(scene.elapsedMs) }),
    );
  }
}
