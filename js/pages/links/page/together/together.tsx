// A jigsaw that several solve at once.

import type { PintuJigsaw } from '@pintu/elements/jigsaw';
import { formatTime } from '@pintu/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { throwConfetti } from '../../../shared/confetti';
import { tell } from '../../../shared/toast';
import { Button, Sheet } from '../../parts';
import type { Member } from '../../protocol';
import { say } from '../../texts';
import { DeadEnd, MakeYourOwn } from '../dead-end';
import { Message, SavePhoto } from '../gift';
import { colourOf, nameOf } from '../names';
import { Avatar, Invite, Offline, People } from '../people';
import { Puzzle } from '../puzzle';
import type { SharedRoom } from './room';

const MOST_FACES = 2;

const describe = ({ joins }: Member): string => say('joins', { count: joins });

function Tally({ room, ms }: { room: SharedRoom; ms: number }): JSX.Element {
  const { members, earlierJoins } = room.company.value;
  const joiners = members.filter((it) => it.joins > 0 && !it.isRemoved);
  joiners.sort((one, other) => other.joins - one.joins);
  const most = joiners[0]?.joins ?? 1;
  return (
    <section id="tally" class="card stack" aria-labelledby="tally-title">
      <h2 id="tally-title">{say('solvedTogether', { time: formatTime(ms) })}</h2>
      <Message text={room.visit.contents.message} />
      <ol class="lanes">
        {joiners.map((member) => (
          <li key={member.seat}>
            <i
              style={{
                width: `${(100 * member.joins) / most}%`,
                background: colourOf(member.seat),
              }}
            />
            <bdi>{nameOf(member)}</bdi>
            <b>{describe(member)}</b>
          </li>
        ))}
        {earlierJoins > 0 && (
          <li>
            <span>{say('earlierJoins')}</span>
            <b>{say('joins', { count: earlierJoins })}</b>
          </li>
        )}
      </ol>
      <SavePhoto visit={room.visit} />
      <MakeYourOwn />
    </section>
  );
}

export function Together({ room }: { room: SharedRoom }): JSX.Element {
  const { visit, connection } = room;
  const [sheet, setSheet] = useState<'invite' | 'people' | undefined>(
    visit.isFromList ? 'invite' : undefined,
  );
  const [stop, { members, isLocked, solvedMs }] = [connection.stop.value, room.company.value];
  if (stop) return <DeadEnd reason={stop} />;
  const here = members.filter((it) => it.isHere);
  const own = here.find((it) => it.seat === connection.welcome.value?.seat);
  const faces = [
    ...here.filter((it) => it !== own).slice(0, MOST_FACES - 1),
    ...(own ? [own] : []),
  ];
  const close = (): void => setSheet(undefined);
  const attach = (element: PintuJigsaw): void => {
    room.attach(element);
    const greet = ({ detail }: HTMLElementEventMap['pintu-ready']): void => {
      if (detail.status === 'playing' && !visit.link.token) tell(say('howToJigsaw'));
    };
    element.addEventListener('pintu-ready', greet);
    element.addEventListener('pintu-solve', () => throwConfetti(element.getBoundingClientRect()));
  };
  const attributes = {
    pieces: '',
    ...visit.contents.attributes,
    src: visit.src,
    locked: '',
    preview: '',
  };
  return (
    <main id="together" class={solvedMs === null ? 'playing' : 'playing finished'}>
      <header>
        <h1>{visit.contents.title || say('together')}</h1>
        <button type="button" id="faces" class="button" onClick={() => setSheet('people')}>
          <span>
            {faces.map((person) => (
              <Avatar key={person.seat} person={person} />
            ))}
          </span>
          <bdi>{own && nameOf(own)}</bdi>
          {here.length > 1 && <small>+{here.length - 1}</small>}
          <span class="unseen">{say('players')}</span>
        </button>
        <Button label="invite" isMain onPress={() => setSheet('invite')} />
      </header>
      <Puzzle attributes={attributes} onMade={attach} />
      {solvedMs !== null && <Tally room={room} ms={solvedMs} />}
      <Offline connection={connection} />
      {sheet === 'people' && (
        <People {...{ connection, isLocked, describe, close }} people={members} />
      )}
      {sheet === 'invite' && (
        <Sheet title="invite" onClose={close}>
          {isLocked && <p class="caution">{say('locked')}</p>}
          <Invite {...{ visit, connection }} />
        </Sheet>
      )}
    </main>
  );
}
