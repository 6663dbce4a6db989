// The big screen's list of players, each with a bar.

import type { JSX } from 'preact';
import type { Row } from '../../protocol';
import { say } from '../../texts';
import { colourOf, nameOf } from '../names';

/** A projector has room for this many. The list of players has them all. */
export const MOST_SHOWN = 60;

export function More({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? <p>{say('andMore', { count })}</p> : null;
}

interface Props {
  rows: Row[];
  /** Beyond these, the list scrolls. */
  mostColumns: number;
  /** `share` is the bar's length, in percent. */
  describe: (row: Row) => { share: number; figure: string; rank?: string };
}

const LANES_A_COLUMN = 12;

export function Lanes({ rows, mostColumns, describe }: Props): JSX.Element {
  const leaders = rows.slice(0, MOST_SHOWN);
  const columns = Math.min(mostColumns, Math.ceil(leaders.length / LANES_A_COLUMN)) || 1;
  const draw = (row: Row): JSX.Element => {
    const { share, figure, rank } = describe(row);
    return (
      <li
        key={row.seat}
        data-away={!row.isHere || undefined}
        data-done={row.ms !== null || undefined}
      >
        <i style={{ width: `${share}%`, background: colourOf(row.seat) }} />
        {rank && <span class="rank">{rank}</span>}
        <bdi>{nameOf(row)}</bdi>
        {!row.isHere && !rank && row.ms === null && <small>{say('away')}</small>}
        <b>{figure}</b>
      </li>
    );
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <ol class="lanes" tabIndex={0} style={{ '--rows': Math.ceil(leaders.length / columns) || 1 }}>
        {leaders.map(draw)}
      </ol>
      <More count={rows.length - leaders.length} />
    </>
  );
}
