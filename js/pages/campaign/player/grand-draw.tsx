// The closing draw, with the player's tickets in it.

import type { JSX } from 'preact';
import type { Ticket } from '../api';
import { schedule } from '../draw/schedule';
import { ROOT } from '../frame';
import { Card } from '../parts/card';
import { TicketNumber } from '../parts/ticket-number';
import { joinFacts, say } from '../texts';
import { IS_EMBEDDED } from './site';
import type { View } from './state';

function Fate({ won }: { won: Ticket | undefined }): JSX.Element {
  if (won && won.state !== 'voided') return <span class="badge">{won.name}</span>;
  return <span class="badge quiet">{say(won ? 'forfeited' : 'notWon')}</span>;
}

/** The draw is made while the winner is away, so the page opens with the news. */
export function GrandWin({ me }: View): JSX.Element | null {
  const won = me?.prizes.filter(({ won_by, state }) => won_by && state === 'open') ?? [];
  if (won.length === 0) return null;
  return (
    <b id="grand-win">
      {say('wonGrandDraw', { prize: joinFacts(...won.map(({ name }) => name)) })}
    </b>
  );
}

export function GrandDraw({ campaign, me }: View): JSX.Element {
  const tickets = me?.draw_tickets ?? [];
  return (
    <Card id="grand-draw" title={say('grandDraw')}>
      <p>{schedule(campaign)}</p>
      {tickets.length > 0 && (
        <>
          <b>{say('myTickets', { count: tickets.length })}</b>
          <div class="ticket-numbers">
            {tickets.map((ticket) => (
              <span key={ticket}>
                <TicketNumber ticket={ticket} />
                {campaign.seal?.numbers && (
                  <Fate won={me?.prizes.find((it) => it.won_by === ticket)} />
                )}
              </span>
            ))}
          </div>
        </>
      )}
      <a
        class="button"
        href={`${ROOT}draw/`}
        target={IS_EMBEDDED ? '_blank' : undefined}
        rel="noopener"
      >
        {say('seeDraw')}
      </a>
    </Card>
  );
}
