// A race on the host's big screen: the lobby, everyone's progress, and the podium.

import { loadImage } from '@pintu/elements/dom/load-image';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { QrCode } from '../../handover';
import { Button, ConfirmButton, Sheet, useAnswer } from '../../parts';
import type { Row } from '../../protocol';
import { say } from '../../texts';
import { Message } from '../gift';
import { nameOf } from '../names';
import { Avatar, Invite, People } from '../people';
import { Clock, Countdown } from './clock';
import { Lanes, MOST_SHOWN, More } from './lanes';
import { Podium, resultOf } from './podium';
import { describePuzzle, describeSize, KINDS, type Kind, kindOf, puzzlesOf } from './puzzles';
import type { RaceRoom, View } from './room';

interface Props {
  room: RaceRoom;
  view: View;
}

function Starter({ room, view }: Props): JSX.Element {
  const { src } = room.visit;
  const [puzzle, setPuzzle] = useState(view.summary.puzzle);
  const [image] = useAnswer(async () => (src ? loadImage(src) : undefined));
  const all = (kind: Kind) =>
    puzzlesOf(kind, [image?.naturalWidth ?? 1, image?.naturalHeight ?? 1]);
  const usual = all(kindOf(puzzle));
  const sizes = usual.some((it) => describeSize(it) === describeSize(puzzle))
    ? usual
    : [puzzle, ...usual];
  return (
    <div id="starter" class="row">
      <select
        aria-label={say('kindOfPuzzle')}
        value={kindOf(puzzle)}
        onChange={({ currentTarget }) => setPuzzle(all(currentTarget.value as Kind)[0] ?? puzzle)}
      >
        {KINDS.filter((kind) => src || kind !== 'jigsaw').map((kind) => (
          <option key={kind} value={kind}>
            {say(kind)}
          </option>
        ))}
      </select>
      <select
        aria-label={say('size')}
        value={describeSize(puzzle)}
        onChange={({ currentTarget }) => setPuzzle(sizes[currentTarget.selectedIndex] ?? puzzle)}
      >
        {sizes.map(describeSize).map((size) => (
          <option key={size}>{size}</option>
        ))}
      </select>
      <Button
        label={view.summary.round > 0 ? 'nextRound' : 'startRound'}
        isMain
        disabled={!view.rows.some((it) => it.isHere)}
        onPress={() => room.connection.send({ type: 'start', puzzle })}
      />
    </div>
  );
}

function Lobby({ room, view }: Props): JSX.Element {
  const latest = view.rows.slice(-MOST_SHOWN);
  return (
    <>
      <aside class="card stack">
        <h2>{say(view.summary.isLocked ? 'locked' : 'scanToJoin')}</h2>
        <Invite visit={room.visit} connection={room.connection} />
      </aside>
      <section>
        <h2 aria-live="polite">
          {say(latest.length > 0 ? 'playerCount' : 'nobodyYet', { count: view.rows.length })}
        </h2>
        <ul id="arrivals">
          {latest.map((row) => (
            <li key={row.seat}>
              <Avatar person={row} />
              <bdi>{nameOf(row)}</bdi>
            </li>
          ))}
        </ul>
        <More count={view.rows.length - latest.length} />
        <Starter room={room} view={view} />
      </section>
    </>
  );
}

function Progress({ room, view }: Props): JSX.Element {
  const { module, link, src } = room.visit;
  const [{ summary }, doorway] = [view, room.connection.doorway.value];
  const playing = summary.racers - summary.finished;
  return (
    <>
      <aside class="stack narrow">
        <Clock room={room} view={view} />
        {src && <img src={src} alt="" />}
        {doorway && !summary.isLocked && <QrCode {...{ module, doorway, link }} />}
        <ConfirmButton
          label="endRound"
          question={playing > 0 ? say('endWarning', { count: playing }) : undefined}
          onConfirm={() => room.connection.send({ type: 'end' })}
        />
      </aside>
      <section>
        <h2>{say('finishedOf', { finished: summary.finished, count: summary.racers })}</h2>
        <Lanes
          rows={view.rows}
          mostColumns={5}
          describe={(row) => ({ share: row.percent, figure: resultOf(row) })}
        />
      </section>
    </>
  );
}

function Results({ room, view }: Props): JSX.Element {
  const [isOverall, setOverall] = useState(false);
  const { round } = view.summary;
  const byPoints = [...view.rows].sort((one, other) => other.points - one.points);
  const most = byPoints[0]?.points || 1;
  const describe = ({ points, overallPlace }: Row) => ({
    share: (100 * points) / most,
    figure: `${points}`,
    rank: `${overallPlace ?? '–'}`,
  });
  return (
    <>
      <aside class="stack">
        <h2>{say(isOverall ? 'overallWinners' : 'roundWinners', { round })}</h2>
        <Podium key={isOverall} rows={isOverall ? byPoints : view.rows} isOverall={isOverall} />
        {round > 1 && !isOverall && (
          <Button label="overallWinners" onPress={() => setOverall(true)} />
        )}
        <Message text={room.visit.contents.message} />
      </aside>
      <section>
        <h2>{say('totals')}</h2>
        <Lanes rows={byPoints} mostColumns={3} describe={describe} />
        <Starter room={room} view={view} />
      </section>
    </>
  );
}

export function Screen({ room, view }: Props): JSX.Element {
  const [sheet, setSheet] = useState<'invite' | 'people'>();
  const close = (): void => setSheet(undefined);
  const { phase, round, puzzle, isLocked } = view.summary;
  if (phase === 'countdown') return <Countdown room={room} view={view} />;
  const Stage = { lobby: Lobby, racing: Progress, podium: Results }[phase];
  return (
    <main id="screen" data-phase={phase}>
      <header>
        <h1>{room.visit.contents.title || say('race')}</h1>
        {round > 0 && <span>{`${say('round', { round })} · ${describePuzzle(puzzle)}`}</span>}
        {phase === 'podium' && !isLocked && (
          <Button label="invite" onPress={() => setSheet('invite')} />
        )}
        <Button label="players" onPress={() => setSheet('people')} />
      </header>
      <Stage room={room} view={view} />
      {sheet === 'invite' && (
        <Sheet title="scanToJoin" onClose={close}>
          <Invite visit={room.visit} connection={room.connection} />
        </Sheet>
      )}
      {sheet === 'people' && (
        <People
          connection={room.connection}
          people={view.rows}
          isLocked={isLocked}
          describe={({ points }) => say('points', { count: points })}
          close={close}
        />
      )}
    </main>
  );
}
