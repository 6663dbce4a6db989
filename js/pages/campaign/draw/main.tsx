// The public page of the closing draw.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Campaign, DrawResult, OfferedPrize } from '../api';
import { FRAME, ROOT } from '../frame';
import { Card } from '../parts/card';
import { LanguageMenu, show } from '../parts/page';
import { TicketNumber } from '../parts/ticket-number';
import { explain } from '../server';
import { say } from '../texts';
import { Balls } from './balls';
import { DrawCheck, TicketCheck } from './checks';
import { schedule } from './schedule';
import { Screen } from './screen';
import { keepFresh, view } from './state';

/** Any other is found by its ticket. */
const MOST_LISTED = 200;
const SCREEN = '#screen';

const hash = signal(location.hash);

function Winners({ winners, forfeited }: DrawResult): JSX.Element {
  const places = [...winners, ...forfeited].sort((a, b) => a.place - b.place);
  return (
    <Card title={say('drawWinners')}>
      <ol id="winners" class="list">
        {places.slice(0, MOST_LISTED).map((it) => (
          <li key={it.place} class={forfeited.includes(it) ? 'forfeited' : undefined}>
            <div>
              <b>{it.prize}</b>{' '}
              {forfeited.includes(it) && <span class="badge quiet">{say('forfeited')}</span>}
            </div>
            <TicketNumber ticket={it.ticket} />
          </li>
        ))}
      </ol>
      {places.length > MOST_LISTED && (
        <p>{say('andMore', { count: places.length - MOST_LISTED })}</p>
      )}
    </Card>
  );
}

function Prizes({ prizes }: Campaign): JSX.Element {
  const describe = ({ id, name, stock }: OfferedPrize): JSX.Element => (
    <li key={id}>
      <b>{name}</b>
      <span>{say('stock', { count: stock ?? 0 })}</span>
    </li>
  );
  return (
    <Card title={say('prizes')}>
      <ul class="list">{prizes.filter((it) => it.is_closing).map(describe)}</ul>
    </Card>
  );
}

function Page(): JSX.Element {
  const { value: { campaign, draw } = {}, error } = view.known;
  if (campaign && draw && hash.value === SCREEN) return <Screen campaign={campaign} draw={draw} />;
  return (
    <>
      {FRAME.mode !== 'live' && <p id="trial">{say('trial')}</p>}
      <header>
        <LanguageMenu />
        <p>{FRAME.title}</p>
        <h1>{say('grandDraw')}</h1>
        {draw?.numbers && <Balls numbers={draw.numbers} />}
        <p id="schedule">{campaign && schedule(campaign)}</p>
      </header>
      <main class="stack">
        <p role="alert">{error && (campaign ? say('offline') : explain(error))}</p>
        {!!draw?.winners.length && <Winners {...draw} />}
        {campaign && draw && !draw.numbers && <Prizes {...campaign} />}
        {draw?.list_sha256 && <TicketCheck draw={draw} />}
        {campaign && draw && <DrawCheck campaign={campaign} draw={draw} />}
        <div class="row">
          <a class="button" href={ROOT}>
            {say('toCampaign')}
          </a>
          {draw && (
            <a class="button" href={SCREEN}>
              {say('bigScreen')}
            </a>
          )}
        </div>
      </main>
    </>
  );
}

addEventListener('hashchange', () => {
  hash.value = location.hash;
});
void keepFresh();
show(<Page />);
