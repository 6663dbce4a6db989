// Differences: what publishing would change, and what two admins have both changed.

import type { JSX } from 'preact';
import type { Change, Clash, Review } from '../../api';
import { formatLocal } from '../../dates';
import { Button } from '../../parts/actions';
import { joinFacts } from '../../texts';
import { Row } from '../table';
import { say, sayCause } from '../texts';
import { form, settle } from './draft';
import { choiceLabel, fieldLabel } from './layout';

const PICTURES = ['picture', 'logo', 'banner', 'crop', 'fit', 'daily_pictures'];
const MOMENTS = ['opens', 'closes', 'claim_by', 'available_from', 'at'];
const LONGEST_SHOWN = 120;
/** A first revision changes everything, so only what is most worth a second look is listed. */
const FIRST_SHOWN = [
  'title',
  'opens',
  'closes',
  'time_zone',
  'identity',
  'entry_codes',
  'source',
  'at',
  'stock',
  'spread',
  'odds',
  'claim',
  'coupons',
];

function isWorthShowing({ prize, key, after }: Change): boolean {
  const isDrawn = form.value?.prizes.some((it) => it.is_closing && it.fields.name === prize);
  const isIdle = key === 'spread' ? isDrawn : key === 'entry_codes' && after !== 'true';
  return FIRST_SHOWN.includes(key) && !isIdle;
}

function showValue(key: string, value: string | null): string {
  if (!value) return say('removed');
  if (PICTURES.includes(key)) return say('changed');
  if (key === 'odds') return `${value}%`;
  if (value === 'true' || value === 'false') return say(value === 'true' ? 'yes' : 'no');
  if (MOMENTS.includes(key)) return formatLocal(value);
  return value.length > LONGEST_SHOWN
    ? `${value.slice(0, LONGEST_SHOWN)}…`
    : choiceLabel(key, value);
}

const place = (prize: string | null, key: string): string =>
  joinFacts(prize, key && fieldLabel(key, prize !== null));

function ChangeRow({ change: { prize, key, before, after } }: { change: Change }): JSX.Element {
  return (
    <Row>
      <p>{place(prize, key)}</p>
      {before && !PICTURES.includes(key) && (
        <>
          <del>{showValue(key, before)}</del>
          {' → '}
        </>
      )}
      <ins>{showValue(key, after)}</ins>
    </Row>
  );
}

/** `base` is the revision that the editing began from. */
export function Changes({
  review: { revision, changes, notes },
  base,
}: {
  review: Review;
  base: number;
}): JSX.Element {
  const cautions = notes
    .filter(({ cause }) => cause.kind !== 'open_coupons')
    .map(({ cause }) => sayCause(cause));
  if (base !== revision) cautions.unshift(say('newerRevision', { number: revision }));
  const shown = revision ? changes : changes.filter(isWorthShowing);
  return (
    <>
      <div id="cautions" class="stack">
        {cautions.map((text) => (
          <p key={text} class="warning">
            {text}
          </p>
        ))}
      </div>
      <ul id="change-list" class="list">
        {shown.map((change) => (
          <ChangeRow key={`${change.prize} ${change.key}`} change={change} />
        ))}
      </ul>
    </>
  );
}

function describeClash({ prize, key, theirs, mine, by }: Clash): string {
  const who = { name: by ?? say('someoneElse'), place: place(prize, key) };
  if (!key) return say(mine ? 'clashRemovedByThem' : 'clashRemovedByMe', who);
  return say(PICTURES.includes(key) ? 'clashOfPictures' : 'clashOfValues', {
    ...who,
    theirs: showValue(key, theirs),
    mine: showValue(key, mine),
  });
}

export function Clashes({ clashes }: { clashes: Clash[] }): JSX.Element {
  return (
    <div id="conflict" role="alert">
      <ul>
        {[...new Set(clashes.map(describeClash))].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <Button onPress={() => settle('theirs')}>{say('takeTheirs')}</Button>
      <Button onPress={() => settle('mine')}>{say('keepMine')}</Button>
    </div>
  );
}
