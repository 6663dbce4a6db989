// The board, what is said under it, and the button that goes with that.

import type { JSX } from 'preact';
import { formatMoment } from '../dates';
import { Button, Field, Form, Submit } from '../parts/actions';
import { explain } from '../server';
import { say } from '../texts';
import { Board } from './board';
import { CodeForm } from './code-form';
import { draw, isRevealed } from './draw';
import { entryCode, keepEntryCode } from './entry-code';
import { GrandWin } from './grand-draw';
import { signInAddress, signOut } from './identity';
import { IS_EMBEDDED } from './site';
import { play, refresh, situation, type View, view } from './state';

function EntryForm({ label }: { label: string }): JSX.Element {
  return (
    <Form id="entry" onSend={play}>
      <Field label={say('entryCode')}>
        <input
          required
          dir="ltr"
          placeholder="XXXX-XXXX-XXXX"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={entryCode.value}
          onInput={(event) => keepEntryCode(event.currentTarget.value)}
        />
      </Field>
      <Submit isMain>{label}</Submit>
    </Form>
  );
}

function Offer({ campaign, me }: View): JSX.Element | null {
  const offer = situation.value?.offer;
  if (offer === 'tryAgain')
    return (
      <Button class="button" onPress={refresh}>
        {say('tryAgain')}
      </Button>
    );
  if (offer === 'sendCode') return <CodeForm />;
  if (offer === 'signIn') {
    const href = signInAddress(campaign);
    return href ? (
      <a id="sign-in" class="button main" href={href} target={IS_EMBEDDED ? '_top' : undefined}>
        {say('signIn')}
      </a>
    ) : null;
  }
  if (offer !== 'play') return null;
  const { attempts_per_day, attempts_total } = campaign.limits;
  const count = me?.attempts_left ?? Math.min(attempts_per_day, attempts_total ?? Infinity);
  const label = say(me?.has_finished ? 'playAgain' : 'play');
  return (
    <>
      {campaign.needs_entry_code ? (
        <EntryForm label={label} />
      ) : (
        <Button id="play" class="button main" onPress={play}>
          {label}
        </Button>
      )}
      <p id="attempts">{say('attemptsLeft', { count })}</p>
    </>
  );
}

function status(): string {
  const { value, error } = view.known;
  if (draw.value && !isRevealed(draw.value)) return draw.value.excuse ? say(draw.value.excuse) : '';
  if (!value) return error ? explain(error) : '';
  const said = situation.value?.sentences.map(({ key, at }) =>
    say(key, { time: at === undefined ? '' : formatMoment(at) }),
  );
  return said?.join(say('betweenSentences')) ?? '';
}

/** It stays in reach under a tall banner, with the words that qualify it. */
function Call(): JSX.Element {
  const { value, error } = view.known;
  return (
    <div id="call">
      {value && <GrandWin {...value} />}
      {value?.me?.ran_out_of_time && <p id="lapse">{say('ranOutOfTime')}</p>}
      <p id="status" role="status">
        {status()}
      </p>
      {value && error && !draw.value && <p id="offline">{say('offline')}</p>}
      {value && <Offer {...value} />}
      {!value && error && (
        <Button class="button" onPress={refresh}>
          {say('tryAgain')}
        </Button>
      )}
    </div>
  );
}

export function Stage(): JSX.Element {
  const me = view.value?.me;
  return (
    <div id="stage" class="card">
      {me?.member && (
        <p id="member">
          <span>{say('playingAs', { name: me.member })}</span>
          <Button id="not-me" class="more" onPress={signOut}>
            {say('notYou')}
          </Button>
        </p>
      )}
      <Board me={me} picture={view.value?.campaign.picture} />
      <Call />
    </div>
  );
}
