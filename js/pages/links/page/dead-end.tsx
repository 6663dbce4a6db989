import type { JSX } from 'preact';
import { Button, Icon, type IconName } from '../parts';
import { isEnding } from '../server';
import { type Key, say } from '../texts';
import type { Stop } from './connection';
import type { Fault } from './visit';

/** Those that loading the page again may mend, and what the button for that says. */
const REMEDIES: Partial<Record<Fault | Stop, Key>> = {
  unreachable: 'tryAgain',
  full: 'tryAgain',
  locked: 'tryAgain',
  newer: 'reload',
  outdated: 'reload',
  badMessage: 'reload',
  replaced: 'playHere',
};

/** Any other is about the link itself. */
const EMBLEMS: Partial<Record<Fault | Stop, IconName>> = {
  full: 'people',
  locked: 'lock',
  removed: 'people',
  replaced: 'people',
};

/** `dialog` is the one that the play page opens with. */
export function MakeYourOwn({ dialog = 'chooser' }: { dialog?: 'chooser' | 'gift' }): JSX.Element {
  return (
    <a class="own" href={`../#${dialog}`}>
      {say('makeYourOwn')}
    </a>
  );
}

/** Says why there is nothing to play. */
export function DeadEnd({ reason }: { reason: Fault | Stop }): JSX.Element {
  const remedy = REMEDIES[reason];
  const isOver = isEnding(reason) && reason !== 'unknownLink';
  return (
    <main class="centred" data-reason={reason}>
      <div class="note stack" role="alert">
        <div class="emblem">
          <Icon name={EMBLEMS[reason] ?? (isOver ? 'clock' : 'broken')} />
        </div>
        <h1>{say(reason)}</h1>
        {!remedy && reason !== 'removed' && <p>{say(isOver ? 'askForNew' : 'askAgain')}</p>}
        {remedy && <Button label={remedy} isMain onPress={() => location.reload()} />}
        <MakeYourOwn />
      </div>
    </main>
  );
}
