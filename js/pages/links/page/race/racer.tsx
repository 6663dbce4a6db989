// A race on one player's phone.

import type { PintuGame } from '@pintu/elements';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { throwConfetti } from '../../../shared/confetti';
import { Button } from '../../parts';
import type { Row } from '../../protocol';
import { type Key, say } from '../../texts';
import { Message } from '../gift';
import { nameOf } from '../names';
import { Avatar, NameForm, sendName } from '../people';
import { howToPlay, loadElement, Puzzle } from '../puzzle';
import { Clock, Countdown, formatResult } from './clock';
import { Podium } from './podium';
import { attributesOf, describePuzzle } from './puzzles';
import type { Deal, RaceRoom, View } from './room';

interface Props {
  room: RaceRoom;
  view: View;
  own: Row;
}

const placeOf = ({ view, own: { place } }: Props, key: Key = 'place'): string =>
  place ? say(key, { place, count: view.summary.racers }) : '';

/** The keys that undo. Taking a join back is no move that the server could replay. */
function ignoreUndo(event: KeyboardEvent): void {
  if ((event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key)) event.stopPropagation();
}

interface BoardProps {
  room: RaceRoom;
  deal: Deal;
  onSolve: () => void;
}

function Board({ room, deal, onSolve }: BoardProps): JSX.Element {
  const { contents, src } = room.visit;
  const { numbers = '', reference, lang = '', alt = '' } = contents.attributes;
  const isJigsaw = deal.puzzle.kind === 'jigsaw';
  const attributes = {
    ...{ src, numbers, lang, alt, reference: reference || 'peek', help: 'off', locked: '' },
    ...attributesOf(deal.puzzle),
    ...(!isJigsaw && { code: deal.position }),
  };
  const attach = (element: PintuGame): void => {
    if (isJigsaw) element.restore(deal.position);
    if (isJigsaw) element.parentElement?.addEventListener('keydown', ignoreUndo, true);
    element.addEventListener('pintu-move', ({ detail }) => room.play(detail.move));
    element.addEventListener('pintu-solve', onSolve);
    element.addEventListener('pintu-solve', () => throwConfetti(element.getBoundingClientRect()));
  };
  return <Puzzle attributes={attributes} onMade={attach} />;
}

function Racing(props: Props & { deal: Deal }): JSX.Element {
  const { room, view, own, deal } = props;
  const [solved, setSolved] = useState<Deal>();
  return (
    <main id="racing" class="playing">
      <header>
        <h1>
          <Avatar person={own} />
          <bdi>{nameOf(own)}</bdi>
        </h1>
        <Clock room={room} view={view} />
        <span>{placeOf(props)}</span>
      </header>
      <Board key={deal} room={room} deal={deal} onSolve={() => setSolved(deal)} />
      <p role="status">
        {say(solved === deal ? 'solvedUnheard' : howToPlay(attributesOf(deal.puzzle)))}
      </p>
    </main>
  );
}

function Renaming({ room, own }: Omit<Props, 'view'>): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const rename = (name: string): void => {
    sendName(room.connection, own.seat, name);
    setOpen(false);
  };
  if (own.isNameFinal) return null;
  if (!isOpen) return <Button label="rename" onPress={() => setOpen(true)} />;
  return <NameForm label="yourName" action="save" name={nameOf(own)} onName={rename} />;
}

function Waiting({ room, view, own }: Props): JSX.Element {
  const { puzzle, players } = view.summary;
  return (
    <div class="note stack">
      <Avatar person={own} />
      <h1>{say('youAreIn', { name: nameOf(own) })}</h1>
      {room.visit.src && <img src={room.visit.src} alt="" />}
      <b>{describePuzzle(puzzle)}</b>
      <p>
        {say(howToPlay(attributesOf(puzzle)))}
        <br />
        {say('waitForHost', { count: players })}
      </p>
      <Renaming room={room} own={own} />
    </div>
  );
}

function Finished(props: Props & { ms: number }): JSX.Element {
  const { room, view, ms } = props;
  return (
    <div class="note stack" role="status">
      {room.visit.src && <img src={room.visit.src} alt="" />}
      <h1>{say('solvedIn', { time: formatResult(ms) })}</h1>
      <b>{placeOf(props)}</b>
      <p>{say('finishedOf', { finished: view.summary.finished, count: view.summary.racers })}</p>
    </div>
  );
}

function Result(props: Props): JSX.Element {
  const { room, view, own } = props;
  return (
    <div class="note stack" role="status">
      <Podium rows={view.rows} />
      <h1>{placeOf(props, 'roundPlace') || say('unfinished')}</h1>
      <p>
        {own.ms === null
          ? own.place && say('unfinished')
          : say('solvedIn', { time: formatResult(own.ms) })}{' '}
        <b>{say('gained', { count: own.gained })}</b>
      </p>
      {view.summary.round > 1 && own.overallPlace && (
        <b>{say('overall', { place: own.overallPlace, count: own.points })}</b>
      )}
      <Message text={room.visit.contents.message} />
      <p>{say('waitForNext')}</p>
    </div>
  );
}

export function Racer({ room, view }: { room: RaceRoom; view: View }): JSX.Element | null {
  const [{ summary, own }, deal] = [view, room.deal.value];
  const { phase, puzzle, round } = summary;
  // The element loads while the player waits, so that a slow phone starts with the rest.
  const warmUp = async (): Promise<void> => {
    const element = document.createElement(await loadElement(attributesOf(puzzle)));
    for (const type of ['pintu-ready', 'pintu-error'])
      element.addEventListener(type, () => element.remove());
    document.body.append(Object.assign(element, { hidden: true, src: room.visit.src }));
  };
  useEffect(() => {
    if (phase !== 'racing') warmUp().catch(() => {});
  }, [puzzle.kind]);
  if (!own) return null;
  const props = { room, view, own };
  if (phase === 'countdown') return <Countdown room={room} view={view} />;
  if (phase === 'racing' && own.ms === null && deal?.round === round)
    return <Racing {...props} deal={deal} />;
  const draw = (): JSX.Element => {
    if (phase === 'podium' && own.isRacer) return <Result {...props} />;
    return own.ms === null ? <Waiting {...props} /> : <Finished {...props} ms={own.ms} />;
  };
  return <main class="centred">{draw()}</main>;
}
