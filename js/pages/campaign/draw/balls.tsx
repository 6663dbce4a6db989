import type { JSX } from 'preact';
import { say } from '../texts';

/** The public numbers, as a lottery shows them. */
export function Balls({ numbers }: { numbers: string }): JSX.Element {
  return (
    <>
      <ul class="balls" dir="ltr" aria-label={say('publicNumbers')}>
        {numbers.split(' ').map((number, at) => (
          <li key={at}>{number}</li>
        ))}
      </ul>
      <small>{say('inAscendingOrder')}</small>
    </>
  );
}
