import type { PuzzleElement } from '../element/puzzle-element';
import { type State, withoutBoard } from '../element/state';
import { PintuError } from '../engine/error';
import type { Module } from '../engine/module';
import { SETTINGS, Session } from '../engine/session';
import { Translator } from '../text/translator';
import { Events } from './events';
import { listenForKeys } from './keys';
import { loadEngine } from './load-engine';
import { Picture } from './picture';
import { Play } from './play';
import { Pointers } from './pointers';
import { View } from './view';

type Command = (play: Play) => void;

/** Takes a board from its attributes to a game on screen, and keeps it there as they change. */
export class Controller {
  readonly words = new Translator();
  readonly view: View;
  readonly #host: PuzzleElement;
  readonly #events: Events;
  readonly #languageWatcher = new MutationObserver(() => this.invalidate());
  #pictureProperty: Blob | string | null = null;
  #picture: Picture | undefined;
  /** Set once the engine and the present picture have both loaded. */
  #engine: Module | undefined;
  #session: Session | undefined;
  /** Set while a board is on screen. */
  #play: Play | undefined;
  #error: PintuError | undefined;
  /** Calls made while loading, which run when the board appears. */
  #waiting: Command[] = [];
  /** Time stands still for a board that is out of the page. */
  #removedAt: number | undefined;
  #stale = false;
  #pictureIsStale = true;

  constructor(host: PuzzleElement) {
    this.#host = host;
    this.#events = new Events(host);
    this.view = new View(host, this.words);
    const forPlayer = (command: Command): void => this.runForPlayer(command);
    new Pointers(this.view, forPlayer);
    listenForKeys(this.view, forPlayer);
  }

  connect(): void {
    this.#removedAt = undefined;
    this.#languageWatcher.observe(document, { attributeFilter: ['lang'], subtree: true });
    this.view.frame.watch(true);
    this.invalidate();
  }

  disconnect(): void {
    this.#removedAt = performance.now();
    this.#languageWatcher.disconnect();
    this.view.frame.watch(false);
    this.#play?.act('script', (session) => session.cancel());
    this.#freeIfRemoved();
  }

  get picture(): Blob | string | null {
    return this.#pictureProperty;
  }

  set picture(picture: Blob | string | null) {
    if ((picture ?? null) === this.#pictureProperty) return;
    this.#pictureProperty = picture ?? null;
    this.invalidate('picture');
  }

  /** Notes a change. Several in a row make one deal, and are never judged half made. */
  invalidate(name = ''): void {
    const host = this.#host;
    const isPicture = name === 'picture' || (/^(src|tiles)$/.test(name) && !this.#pictureProperty);
    const isDeal = (SETTINGS as readonly string[]).includes(name);
    if (name === 'preview' && !host.preview && this.view.scene?.status === 'preview') {
      this.#waiting.push((play) => play.restart('script'));
    } else if (isPicture || isDeal || (name === 'preview' && host.preview)) {
      this.#session?.park();
      this.#session = undefined;
    }
    this.#pictureIsStale ||= isPicture;
    this.#stale = true;
    queueMicrotask(() => this.#withBoard(() => {}));
  }

  state(): State {
    const state = this.read((session) => ({ ...session.state(), moves: session.moves() }));
    return state ?? { ...withoutBoard(this.#error ? 'error' : 'loading'), moves: '' };
  }

  /** Asks the game something, if one is on screen. */
  read<Answer>(question: (session: Session) => Answer): Answer | undefined {
    return this.#withBoard(() => this.#play && question(this.#play.session));
  }

  /** Runs a script's command now or, while loading, when the board appears. */
  run(command: Command): void {
    this.#withBoard(() => {
      if (this.#error) throw this.#error;
      if (this.#play) command(this.#play);
      else this.#waiting.push(command);
    });
  }

  runForPlayer(command: Command): void {
    this.#withBoard(() => this.#play && !this.#host.disabled && command(this.#play));
  }

  #withBoard<Result>(work: () => Result): Result {
    try {
      return this.#events.after(() => {
        this.#refresh();
        return work();
      });
    } finally {
      this.#freeIfRemoved();
    }
  }

  #refresh(): void {
    // Like an image, a board that was never in a page loads nothing.
    if (!this.#stale || !(this.#host.isConnected || this.#picture)) return;
    this.#stale = false;
    this.words.follow(this.#host);
    if (this.#pictureIsStale) void this.#load();
    if (this.#engine) this.#present(this.#engine);
    else this.view.showNotice(this.#error);
  }

  async #load(): Promise<void> {
    const { src, tiles } = this.#host;
    const files = this.#pictureProperty ? null : tiles.match(/\S+/g);
    const single = this.#pictureProperty || src.trim();
    const picture = new Picture(files ?? (single ? [single] : []), !!files);
    this.#picture?.release();
    this.#picture = picture;
    this.#pictureIsStale = false;
    this.#engine = undefined;
    if (this.#play || this.#error) this.#hideBoard();
    const outcome = await Promise.all([loadEngine(), picture.load()]).catch((e: PintuError) => e);
    // A slow picture must not replace one that was asked for later.
    if (picture !== this.#picture) return;
    this.#withBoard(() => {
      if (picture !== this.#picture) return;
      if (outcome instanceof Error) return this.#hideBoard(outcome);
      this.#engine = outcome[0];
      this.#present(outcome[0]);
    });
  }

  #present(engine: Module): void {
    const isNew = !this.#play || !this.#session;
    try {
      const entropy = [...crypto.getRandomValues(new Uint32Array(2))];
      const now = (): number => this.#removedAt ?? performance.now();
      this.#session ??= new Session(engine, this.#host, now, entropy);
      this.view.show(engine, this.#picture as Picture, this.#session.scene().grid);
    } catch (error) {
      if (!(error instanceof PintuError)) throw error;
      this.#hideBoard(error);
      return;
    }
    this.#error = undefined;
    const play =
      isNew || !this.#play ? new Play(this.#session, this.view, this.#events) : this.#play;
    this.#play = play;
    if (this.#host.disabled) play.session.cancel();
    if (isNew) play.announceDeal('script');
    else play.draw();
    for (const command of this.#waiting.splice(0)) {
      try {
        command(play);
      } catch (error) {
        // Its caller is long gone, so there is nobody to throw to.
        const { reason, message } = error as PintuError;
        this.#events.add('pintu-error', { reason, message });
      }
    }
  }

  /** Shows why there is no board: an error, or else that it is loading. */
  #hideBoard(error?: PintuError): void {
    const isRepeat = error && error.message === this.#error?.message;
    this.#play = undefined;
    this.#error = error;
    const message = this.view.showNotice(error);
    if (isRepeat) return;
    if (error) {
      this.#waiting = [];
      this.#events.add('pintu-error', { reason: error.reason, message });
    }
    this.#events.add('pintu-change', {
      ...withoutBoard(error ? 'error' : 'loading'),
      source: 'script',
    });
  }

  /** Nothing tells us when an element is collected, so one outside the page holds no resources. */
  #freeIfRemoved(): void {
    if (this.#host.isConnected) return;
    this.#session?.park();
    this.#picture?.release();
  }
}
