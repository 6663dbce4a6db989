// One player or one win in the admin's lists, with what can be done about it.

import type { JSX } from 'preact';
import {
  type Address,
  type Call,
  changeAward,
  clearFinish,
  type Listed,
  type Moderation,
  moderate,
  type Win,
} from '../../api';
import { formatMoment } from '../../dates';
import { Button, copy } from '../../parts/actions';
import { describeResult, joinFacts, spacedCode } from '../../texts';
import { change } from '../state';
import { Row } from '../table';
import { type Key, say } from '../texts';

const labelled = (label: Key, value: string | null): string | null =>
  value && `${say(label)} ${value}`;

const postalLabel = ({ recipient, phone, address }: Address): string =>
  `${recipient} ${phone} ${address}`;

function Action({
  label,
  call,
  question,
}: {
  label: Key;
  call: Call<unknown>;
  question?: Key;
}): JSX.Element {
  return (
    <Button question={question && say(question)} onPress={() => change(call)}>
      {say(label)}
    </Button>
  );
}

function WinActions({
  claim_code: code,
  state,
  way,
  address,
  addressed_at,
  redeemed_at,
  drawn_ticket,
}: Win): JSX.Element | null {
  if (state === 'voided') return null;
  if (redeemed_at)
    return (
      <Action
        label="undo"
        call={changeAward({ code, action: 'undo', redeemed_at })}
        question="confirmUndo"
      />
    );
  return (
    <>
      {address && <Button onPress={() => copy(postalLabel(address))}>{say('copyAddress')}</Button>}
      {way === 'post' && state === 'open' && addressed_at && (
        <Action label="send" call={changeAward({ code, action: 'send', addressed_at })} />
      )}
      <Action
        label="void"
        call={changeAward({ code, action: 'void' })}
        question={drawn_ticket ? 'confirmVoidDrawn' : 'confirmVoid'}
      />
    </>
  );
}

function PlayerActions({
  player,
  nickname,
  name,
  subject,
  banned_at,
  hidden_at,
  held_attempt,
  win,
}: Listed): JSX.Element {
  const kinds: Moderation[] = [banned_at ? 'unban' : 'ban'];
  if (nickname) kinds.push(hidden_at ? 'show' : 'hide');
  if (nickname || name || subject || win?.address) kinds.push('erase');
  return (
    <>
      {held_attempt && <Action label="clear" call={clearFinish({ attempt: held_attempt })} />}
      {kinds.map((action) => (
        <Action
          key={action}
          label={action}
          call={moderate({ player, action })}
          question={action === 'erase' ? 'confirmErase' : undefined}
        />
      ))}
    </>
  );
}

function WinFacts({
  claim_code,
  coupon,
  drawn_ticket,
  redeemed_at,
  shop,
  address,
  way,
  state,
}: Win): JSX.Element {
  return (
    <>
      <p translate={false}>
        {joinFacts(
          labelled('claimCode', spacedCode(claim_code)),
          redeemed_at && formatMoment(redeemed_at),
          shop,
        )}
      </p>
      <p translate={false}>{labelled('coupon', coupon)}</p>
      {drawn_ticket && (
        <p translate={false}>{labelled('drawn_ticket', spacedCode(drawn_ticket))}</p>
      )}
      {address ? (
        <p class="postal">{postalLabel(address)}</p>
      ) : (
        way === 'post' && state === 'open' && <p>{say('noAddress')}</p>
      )}
    </>
  );
}

export function PlayerRow(listed: Listed): JSX.Element {
  const { nickname, name, contact, subject, at, elapsed_ms, length, win } = listed;
  const marks = [
    win && win.state !== 'open' && win.state !== 'barred' && say(`state_${win.state}`),
    listed.banned_at && say('isBanned'),
    listed.hidden_at && say('isHidden'),
    listed.held_attempt && say('isHeld'),
  ];
  const isDead = win?.state === 'barred' || win?.state === 'voided' || win?.state === 'lapsed';
  return (
    <Row
      actions={
        <>
          {win && <WinActions {...win} />}
          <PlayerActions {...listed} />
        </>
      }
    >
      <b>
        <bdi>{nickname ?? name ?? win?.address?.recipient ?? say('noNickname')}</bdi>
      </b>
      {win &&
        (isDead ? <s class="badge quiet">{win.prize}</s> : <span class="badge">{win.prize}</span>)}
      {marks.map((mark) =>
        mark ? (
          <span key={mark} class="badge quiet">
            {mark}
          </span>
        ) : null,
      )}
      <p>
        {joinFacts(
          at && formatMoment(at),
          length !== null && describeResult(elapsed_ms ?? 0, length),
        )}
      </p>
      {win && <WinFacts {...win} />}
      <p>
        {joinFacts(name, contact, labelled('subject', subject), labelled('player', listed.player))}
      </p>
    </Row>
  );
}
