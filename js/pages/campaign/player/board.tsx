import type { PintuGame } from '@pintu/elements';
import { formatTime } from '@pintu/engine';
import { useComputed, useSignal } from '@preact/signals';
import { createElement, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Me } from '../api';
import { FRAME } from '../frame';
import { say } from '../texts';
import { draw } from './draw';
import { keepProgress, readProgress } from './progress';
import { ageMs, sendSolution } from './state';

/** With no attempt, the board shows the picture. */
function deal(game: PintuGame, me: Me | undefined): void {
  if (!me?.attempt) return void Object.assign(game, { code: null, preview: true });
  Object.assign(game, { code: me.attempt.code, preview: false });
  const progress = readProgress(me.player);
  try {
    if (progress?.id === me.attempt.id) game.restore(progress.saved);
    else game.restart();
  } catch {
    // A damaged save leaves the board as it was dealt.
  }
  game.parentElement?.scrollIntoView({ block: 'nearest' });
  // After a reload a browser would draw the keyboard's ring, on a phone too.
  game.focus({
    preventScroll: true,
    ...(matchMedia('(pointer: coarse)').matches && { focusVisible: false }),
  });
}

function Countdown({ attempt }: { attempt: NonNullable<Me['attempt']> }): JSX.Element {
  const left = Math.max(0, attempt.left_ms - (attempt.is_paused ? 0 : ageMs.value));
  return (
    <b id="countdown" role="timer">
      {say('timeLeft', { time: formatTime(left) })}
    </b>
  );
}

/** The open attempt, which is stored after every move, with its countdown. */
export function Board({
  me,
  picture,
}: {
  me: Me | undefined;
  picture: string | null | undefined;
}): JSX.Element {
  const element = useRef<PintuGame>(null);
  const moves = useSignal(0);
  const attempt = me?.attempt;
  const leftMs = useSignal(0);
  leftMs.value = attempt && !attempt.is_paused ? attempt.left_ms : 0;
  const isDisabled = useComputed(() => ageMs.value >= leftMs.value).value || !!draw.value;

  // A new day's picture waits until the attempt is over.
  const src = useRef(FRAME.game.src);
  if (!attempt && !draw.value && picture) src.current = picture;

  useLayoutEffect(() => {
    const game = element.current as PintuGame;
    const keep = (): void => {
      const { status, moves: made, length } = game.state;
      moves.value = length;
      if (!me || !attempt || draw.peek() || (status !== 'playing' && status !== 'solved')) return;
      const isSolved = status === 'solved';
      keepProgress(me.player, {
        id: attempt.id,
        saved: game.save() ?? '',
        ...(isSolved && { moves: made }),
      });
      if (isSolved) sendSolution();
    };
    game.addEventListener('pintu-change', keep);
    deal(game, me);
    return () => game.removeEventListener('pintu-change', keep);
  }, [attempt?.id]);

  return (
    <>
      {attempt && (
        <div id="meter">
          <b id="moves">{say('moves', { count: moves.value })}</b>
          {!draw.value && <Countdown attempt={attempt} />}
        </div>
      )}
      {createElement('pintu-game', {
        ...FRAME.game,
        src: src.current,
        ref: element,
        help: 'off',
        disabled: isDisabled,
      })}
    </>
  );
}
