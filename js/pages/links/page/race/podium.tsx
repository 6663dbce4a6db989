import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { throwConfetti } from '../../../shared/confetti';
import type { Row } from '../../protocol';
import { say } from '../../texts';
import { nameOf } from '../names';
import { Avatar } from '../people';
import { formatResult } from './clock';

const STEPS = 3;

/** A time, or how far a player has got. */
export const resultOf = ({ ms, percent }: Row): string =>
  ms === null ? `${percent}%` : formatResult(ms);

/** The rows are in their order: the round's, or else that of their points. */
export function Podium({ rows, isOverall }: { rows: Row[]; isOverall?: boolean }): JSX.Element {
  const podium = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (podium.current) throwConfetti(podium.current.getBoundingClientRect());
  }, []);
  const placeOf = (row: Row): number | null => (isOverall ? row.overallPlace : row.place);
  const winners = rows.slice(0, STEPS).filter(placeOf);
  if (winners.length === 0) return <p>{say('nobodyPlaced')}</p>;
  return (
    <ol id="podium" ref={podium}>
      {winners.map((row) => (
        <li key={row.seat} data-place={placeOf(row)}>
          <Avatar person={row} />
          <bdi>{nameOf(row)}</bdi>
          <small>{isOverall ? say('points', { count: row.points }) : resultOf(row)}</small>
          <b>{placeOf(row)}</b>
        </li>
      ))}
    </ol>
  );
}
