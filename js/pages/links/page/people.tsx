// The players of a room, and what its host can do to them.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tell } from '../../shared/toast';
import { Handover } from '../handover';
import { Button, ConfirmButton, Sheet } from '../parts';
import { type Key, say } from '../texts';
import type { Connection } from './connection';
import { colourOf, keepOwnName, LONGEST_NAME, nameOf } from './names';
import type { Visit } from './visit';

export interface Person {
  seat: number;
  name: string;
  isNameFinal: boolean;
  isHere: boolean;
  isRemoved?: boolean;
  canUndo?: boolean;
}

export function Avatar({ person }: { person: Person }): JSX.Element {
  const [{ segment: initial } = { segment: '' }] =
    'Segmenter' in Intl ? new Intl.Segmenter().segment(nameOf(person)) : [];
  return (
    <i class="avatar" style={{ background: colourOf(person.seat) }} aria-hidden="true">
      {initial}
    </i>
  );
}

interface NameFormProps {
  label: Key;
  action: Key;
  name: string;
  onName: (name: string) => unknown;
}

export function NameForm({ label, action, name, onName }: NameFormProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const submit = (event: Event): void => {
    event.preventDefault();
    onName(typed.trim());
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label class="field">
        {say(label)}
        <input
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button main" disabled={!typed.trim()}>
        {say(action)}
      </button>
    </form>
  );
}

/** A player's own name is also kept, for their next room. */
export function sendName(connection: Connection, seat: number, name: string): void {
  if (seat === connection.welcome.peek()?.seat) keepOwnName(name);
  connection.send({ type: 'rename', seat, name });
}

interface ItemProps<Who> {
  connection: Connection;
  person: Who;
  detail: string;
}

function Item({ connection, person, detail }: ItemProps<Person>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { seat, isHere, isRemoved, canUndo } = person;
  const { seat: own, isHost } = connection.welcome.value ?? {};
  const isOwn = seat === own;
  const rename = (name: string): void => {
    sendName(connection, seat, name);
    setOpen(false);
  };
  const undo = (): void => {
    connection.send({ type: 'undo', seat });
    if (connection.isOpen.peek()) tell(say('movesUndone'));
  };
  const canRename = isHost || (isOwn && !person.isNameFinal);
  const whereabouts = isOwn ? 'you' : isRemoved ? 'wasRemoved' : !isHere && 'away';
  const notes = [
    whereabouts && say(whereabouts),
    isOwn && !canRename && say('namedByHost'),
    detail,
  ];
  return (
    <li data-away={!isHere || undefined}>
      <Avatar person={person} />
      <span>
        <bdi>{nameOf(person)}</bdi>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {canRename && (
        <Button
          label={isOpen ? 'cancel' : isOwn ? 'rename' : 'manage'}
          onPress={() => setOpen(!isOpen)}
        />
      )}
      {isOpen && canRename && (
        <div class="stack">
          <NameForm label="name" action="save" name={nameOf(person)} onName={rename} />
          {isHost && !isOwn && (
            <div class="row">
              {canUndo !== undefined && (
                <Button label="undoMoves" disabled={!canUndo} onPress={undo} />
              )}
              {!isRemoved && (
                <ConfirmButton
                  label="remove"
                  question={say('removeWarning', { name: nameOf(person) })}
                  onConfirm={() => connection.send({ type: 'remove', seat })}
                />
              )}
            </div>
          )}
        </div>
      )}
    </li>
  );
}

interface PeopleProps<Who> {
  connection: Connection;
  people: Who[];
  isLocked: boolean;
  describe: (person: Who) => string;
  close: () => void;
}

export function People<Who extends Person>(props: PeopleProps<Who>): JSX.Element {
  const { connection, isLocked, describe } = props;
  const { seat: own, isHost } = connection.welcome.value ?? {};
  // The order must hold still under the host's finger.
  const rank = ({ seat }: Person): number => (seat === own ? 0 : seat);
  const people = [...props.people].sort((one, other) => rank(one) - rank(other));
  const flip = (): void => connection.send({ type: 'lock', isLocked: !isLocked });
  return (
    <Sheet title="players" onClose={props.close}>
      {isHost && (
        <label class="switch">
          {say('lockRoom')}
          <input
            type="checkbox"
            role="switch"
            aria-checked={isLocked}
            checked={isLocked}
            onChange={flip}
          />
        </label>
      )}
      <ul class="people">
        {people.map((person) => (
          <Item key={person.seat} {...{ connection, person }} detail={describe(person)} />
        ))}
      </ul>
    </Sheet>
  );
}

export function Invite({
  visit,
  connection,
}: {
  visit: Visit;
  connection: Connection;
}): JSX.Element {
  const [{ module, link, contents }, doorway] = [visit, connection.doorway.value];
  if (!doorway) return <p>{say('connecting')}</p>;
  return <Handover {...{ module, doorway, link }} text={contents.title || say(contents.kind)} />;
}

/** It is always there, so that a screen reader hears it change. */
export function Offline({ connection }: { connection: Connection }): JSX.Element {
  const atFirst = connection.hasFailedOften.value ? 'stillTrying' : 'connecting';
  const word = connection.welcome.value ? 'reconnecting' : atFirst;
  return (
    <p id="offline" role="status">
      {!connection.isOpen.value && say(word)}
    </p>
  );
}
