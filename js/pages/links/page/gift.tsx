// A gift or a challenge: the invitation, the puzzle, and then the picture with its message.

import type { PintuGame } from '@pintu/elements';
import { download } from '@pintu/elements/dom/download';
import { formatTime } from '@pintu/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { throwConfetti } from '../../shared/confetti';
import { onDevice } from '../../shared/storage';
import { Button, DOUBLE_TAP_MS, Icon, useAnswer } from '../parts';
import { say } from '../texts';
import { MakeYourOwn } from './dead-end';
import { howToPlay, Puzzle } from './puzzle';
import type { Visit } from './visit';

/** A message of more bytes is set as a letter, and not as a greeting. Wide characters have more bytes. */
const LONGEST_GREETING = 80;
/** The whole picture is left alone for this long before the card comes. */
const ADMIRING_MS = 900;

const titleOf = ({ contents }: Visit): string => contents.title || say('gift');

function Invitation({ visit, onStart }: { visit: Visit; onStart: () => void }): JSX.Element {
  const { attributes, message, toBeat } = visit.contents;
  const dialog = useRef<HTMLDialogElement>(null);
  const [doorway] = useAnswer(() => visit.server.doorway(visit.module));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} id="invitation" class="note" aria-labelledby="greeting" onClose={onStart}>
      <form method="dialog">
        <div class="emblem">
          <Icon name={toBeat ? 'flag' : 'box'} />
        </div>
        <h2 id="greeting">{titleOf(visit)}</h2>
        {toBeat && <b>{say('toBeat', { time: formatTime(toBeat.ms), moves: toBeat.length })}</b>}
        <p>
          {say(howToPlay(attributes))}
          <br />
          {message && say('messageWaits')}
        </p>
        <button type="submit" class="button main">
          {say('start')}
        </button>
        <small>{typeof doorway === 'object' && say('lastsShort', { days: doorway.days })}</small>
      </form>
    </dialog>
  );
}

export function Message({ text }: { text: string }): JSX.Element | null {
  const look = new Blob([text]).size > LONGEST_GREETING ? 'message letter' : 'message';
  return text ? <p class={look}>{text}</p> : null;
}

export function SavePhoto({ visit }: { visit: Visit }): JSX.Element | null {
  const { jpeg } = visit.contents;
  return jpeg ? <Button label="savePhoto" onPress={() => download(jpeg, 'photo.jpg')} /> : null;
}

function Card({
  visit,
  ms,
  onAgain,
}: {
  visit: Visit;
  ms: number;
  onAgain: () => void;
}): JSX.Element {
  const { message, jpeg, toBeat, attributes } = visit.contents;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <section id="card" ref={card} tabIndex={-1} aria-label={say('isSolved')}>
      <h1>{titleOf(visit)}</h1>
      {jpeg && <img src={visit.src} alt={attributes.alt ?? ''} />}
      <div class="stack">
        <Message text={message} />
        <p>
          {say('solvedIn', { time: formatTime(ms) })}
          {toBeat &&
            ` ${say(ms < toBeat.ms ? 'beatFriend' : 'friendTook', { time: formatTime(toBeat.ms) })}`}
        </p>
        <div class="row">
          <SavePhoto visit={visit} />
          <Button label="playAgain" onPress={onAgain} />
        </div>
        <MakeYourOwn dialog="gift" />
      </div>
    </section>
  );
}

export function Gift({ visit }: { visit: Visit }): JSX.Element {
  const { link, server, contents, src } = visit;
  const [key, winKey] = [`gift-game/${link.id}`, `gift-win/${link.id}`];
  const game = useRef<PintuGame>(null);
  const [isInvited, setInvited] = useState(false);
  const [wonMs, setWonMs] = useState<number>();

  const reveal = (ms: number): void => {
    setWonMs(ms);
    onDevice.write(winKey, `${ms}`);
    // A sender who tries their own gift has not had it solved.
    if (!link.token) void server.noteSolved(link.id);
  };
  const attach = (element: PintuGame): void => {
    game.current = element;
    const keep = (): void => {
      const isBegun = ['playing', 'paused', 'solved', 'lost'].includes(element.state.status);
      if (isBegun) onDevice.write(key, element.save() ?? '');
    };
    const saved = onDevice.read(key);
    if (saved) element.restore(saved);
    else setInvited(true);
    element.addEventListener(
      'pintu-error',
      ({ detail }) => detail.reason === 'bad-save' && setInvited(true),
    );
    element.addEventListener(
      'pintu-ready',
      ({ detail }) => detail.status === 'solved' && reveal(detail.elapsedMs),
    );
    element.addEventListener('pintu-change', keep);
    document.addEventListener(
      'visibilitychange',
      () => document.hidden && element.state.length > 0 && keep(),
    );
    element.addEventListener('pintu-solve', ({ detail }) => {
      throwConfetti(element.getBoundingClientRect());
      setTimeout(reveal, ADMIRING_MS, detail.elapsedMs);
    });
  };
  const start = (): void => {
    setInvited(false);
    game.current?.shuffle();
    // The second tap of a double tap on Start would pick up the piece under it.
    game.current?.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP_MS);
  };
  const again = (): void => {
    setWonMs(undefined);
    if (game.current?.state.status === 'solved') game.current.restart();
    else game.current?.resume();
  };
  // Whoever plays again need not win again to read the message.
  const earlierWin = onDevice.read(winKey);
  const seeCard = (): void => {
    game.current?.pause();
    setWonMs(Number(earlierWin));
  };
  return (
    <main id="gift" class={wonMs === undefined ? 'playing' : 'won'}>
      <header hidden={wonMs !== undefined}>
        <h1>{titleOf(visit)}</h1>
        {earlierWin && contents.message && <Button label="seeCard" onPress={seeCard} />}
      </header>
      <Puzzle attributes={{ ...contents.attributes, src, preview: '' }} onMade={attach} />
      {isInvited && <Invitation visit={visit} onStart={start} />}
      {wonMs !== undefined && <Card visit={visit} ms={wonMs} onAgain={again} />}
    </main>
  );
}
