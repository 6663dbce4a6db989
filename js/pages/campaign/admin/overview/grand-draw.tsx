// The closing draw's state, and making it.

import type { JSX } from 'preact';
import { type Campaign, holdDraw, type Overview } from '../../api';
import { schedule } from '../../draw/schedule';
import { ROOT } from '../../frame';
import { Field, Form, Submit } from '../../parts/actions';
import { Card } from '../../parts/card';
import { isProblem } from '../../server';
import { ask, change } from '../state';
import { say } from '../texts';

/** The admin confirms the numbers as they will count. */
async function hold(typed: (name: string) => string): Promise<void> {
  const numbers = await ask(holdDraw({ numbers: typed('numbers'), is_preview: true })).catch(
    (error) => {
      throw isProblem(error, 'bad_numbers') ? new Error(say('bad_numbers')) : error;
    },
  );
  if (confirm(say('confirmDraw', { numbers })))
    await change(holdDraw({ numbers, is_preview: false }));
}

function Step({ seal, closing_draw, now }: Campaign): JSX.Element {
  const at = closing_draw?.at ?? 0;
  if (!seal) return <b>{say('drawWaits')}</b>;
  if (seal.numbers) return <b>{say('drawDone', { numbers: seal.numbers })}</b>;
  if (seal.sealed_at >= at) return <p class="warning">{say('drawLate')}</p>;
  if (now < at) return <b>{say('drawSealed', { count: seal.ticket_count })}</b>;
  return (
    <>
      <Form class="inline" onSend={hold}>
        <Field label={say('publicNumbers')}>
          <input name="numbers" required autocomplete="off" placeholder="3 11 17" />
        </Field>
        <Submit isMain>{say('hold_draw')}</Submit>
      </Form>
      <p>{say('numbersHow')}</p>
    </>
  );
}

export function GrandDraw({ prizes, campaign }: Overview & { campaign: Campaign }): JSX.Element {
  return (
    <Card id="grand-draw" title={say('grandDraw')} how={schedule(campaign)}>
      <Step {...campaign} />
      {prizes.map(
        ({ id, name, is_closing, has_coupons, left, won, stock }) =>
          is_closing &&
          has_coupons &&
          left === 0 &&
          won < (stock ?? 0) && (
            <p key={id} class="warning">
              {say('drawNeedsCoupons', { name, count: stock ?? 0 })}
            </p>
          ),
      )}
      <div class="buttons">
        <a class="button small" href={`${ROOT}draw/`} target="_blank" rel="noopener">
          {say('drawPage')}
        </a>
        <a class="button small" href={`${ROOT}draw/#screen`} target="_blank" rel="noopener">
          {say('bigScreen')}
        </a>
      </div>
    </Card>
  );
}
