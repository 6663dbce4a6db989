// The red envelope that the outcome comes in.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { throwConfetti } from '../../shared/confetti';
import { Button } from '../parts/actions';
import { Dialog } from '../parts/dialog';
import { TicketNumber } from '../parts/ticket-number';
import { describeResult, say } from '../texts';
import { draw, isRevealed, leaveDraw, markSeen, type Outcome, updateDraw } from './draw';
import { asksForContact } from './mine';
import { tellSite } from './site';
import { type View, view } from './state';
import { TicketCard } from './ticket';

function verdictOf({ finish, won }: Outcome, { losing_message, prizes }: View['campaign']): string {
  if (won) return say('youWon');
  const isOnlyForTicket = finish.ticket && prizes.every(({ odds }) => odds === 0);
  return isOnlyForTicket ? say('youAreIn') : (losing_message ?? say('noPrize'));
}

function Letter({ finish, won, campaign, me }: Outcome & View): JSX.Element {
  const [letter, verdict] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  const wantsContact = !!won && asksForContact(campaign, won) && !me?.contact;
  useLayoutEffect(() => {
    markSeen();
    if (finish.prize)
      tellSite({
        type: 'win',
        win: { prize: finish.prize.name, coupon: finish.prize.coupon ?? null },
      });
    const paper = letter.current as HTMLElement;
    // The dialog around it opens after this has run.
    queueMicrotask(() => {
      verdict.current?.focus();
      if (won) throwConfetti(paper.getBoundingClientRect(), paper.parentElement ?? undefined);
    });
  }, []);
  const done = (): void => {
    leaveDraw();
    if (won)
      setTimeout(() =>
        document
          .getElementById(wantsContact ? 'contact' : 'mine')
          ?.scrollIntoView({ block: 'center' }),
      );
  };
  return (
    <div id="letter" ref={letter}>
      <div role="status">
        <h2 id="verdict" ref={verdict} tabIndex={-1}>
          {verdictOf({ finish, won }, campaign)}
        </h2>
        <p>{describeResult(finish.elapsed_ms, finish.length)}</p>
      </div>
      {finish.ticket && (
        <p id="earned">
          <span>{say('yourTicket')}</span>
          <TicketNumber ticket={finish.ticket} />
        </p>
      )}
      {won && <TicketCard ticket={won} />}
      <Button id="done" class={won?.takes_address ? 'button' : 'button main'} onPress={done}>
        {say(wantsContact ? 'giveContact' : 'close')}
      </Button>
    </div>
  );
}

export function Envelope(): JSX.Element | null {
  const now = draw.value;
  if (!now || now.step === 'picture' || now.isPutAway || !view.value) return null;
  const outcome = isRevealed(now) ? now.outcome : undefined;
  const putAway = (): void => (outcome ? leaveDraw() : updateDraw({ isPutAway: true }));
  return (
    <Dialog
      id="result"
      label={say('drawResult')}
      step={outcome ? (outcome.won ? 'won' : 'lost') : now.step}
      onClose={putAway}
    >
      <div id="envelope">
        <div id="flap" />
        <button type="button" id="seal" onClick={() => updateDraw({ step: 'opening' })}>
          {say('open')}
        </button>
        <div role="status">
          {now.excuse ? <p id="excuse">{say(now.excuse)}</p> : <b>{say('drawing')}</b>}
        </div>
        {now.excuse && (
          <Button class="more" onPress={putAway}>
            {say('close')}
          </Button>
        )}
      </div>
      {outcome && <Letter {...outcome} {...view.value} />}
    </Dialog>
  );
}
