// Making a link. Nothing leaves the device until the sender has seen what will, and agreed.

import type { PageModule } from '@pintu/engine';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { warn } from '../../shared/toast';
import { Handover } from '../handover';
import { type Contents, newSecret, seal } from '../parcel';
import { Button, Icon, type IconName, Sheet, useAnswer } from '../parts';
import type { Plan } from '../protocol';
import { keepSent, type Sent } from '../sent';
import type { Doorway, Failure, Server } from '../server';
import { say } from '../texts';

export interface Proposal extends Omit<Contents, 'kind' | 'lang' | 'toBeat'> {
  plan: Plan;
  toBeat?: Contents['toBeat'];
}

interface Props {
  module: PageModule;
  server: Server;
  proposal: Proposal;
  onMade: () => void;
  close: () => void;
}

const TITLES = { gift: 'sendLink', together: 'solveTogether', race: 'startRace' } as const;

async function upload(
  { module, server, proposal }: Props,
  signal: AbortSignal,
): Promise<Sent | Failure> {
  const { plan, ...contents } = proposal;
  const [{ kind }, secret] = [plan, newSecret(module)];
  const made = await server.make(
    plan,
    await seal({ kind, lang: '', toBeat: null, ...contents }, secret),
    signal,
  );
  if (typeof made === 'string') return made;
  const { title } = contents;
  const sent = { ...made, secret, server: server.url, kind, title, madeAt: Date.now() };
  if (!keepSent(sent)) warn(say('listUnkept'));
  return sent;
}

function Fact({ icon, children }: { icon: IconName; children: string }): JSX.Element {
  return (
    <li>
      <Icon name={icon} />
      {children}
    </li>
  );
}

function Facts({ proposal, doorway }: { proposal: Proposal; doorway: Doorway }): JSX.Element {
  const { jpeg, plan } = proposal;
  const address = useMemo(() => (jpeg ? URL.createObjectURL(jpeg) : ''), [jpeg]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const values = { host: new URL(doorway.url).host, size: Math.ceil((jpeg?.size ?? 0) / 1000) };
  const words = proposal.message ? 'uploadsWords' : proposal.title && 'uploadsTitled';
  const what = jpeg ? words || 'uploadsPicture' : 'uploadsPuzzle';
  return (
    <>
      {jpeg && <img class="upload" src={address} alt="" />}
      <ul class="facts">
        <Fact icon="lock">{say(what, values)}</Fact>
        <Fact icon="eye">{say(plan.kind === 'gift' ? 'seenOfGift' : 'seenOfRoom')}</Fact>
        <Fact icon="clock">{say('lasts', { days: doorway.days })}</Fact>
      </ul>
      {doorway.reach === 'network' && <p class="caution">{say('onlyThisNetwork')}</p>}
    </>
  );
}

function Steps(props: Props & { doorway: Doorway }): JSX.Element {
  const { module, server, proposal, doorway } = props;
  const [outcome, setOutcome] = useState<Sent | Failure | 'uploading'>();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);
  const agree = async (): Promise<void> => {
    setOutcome('uploading');
    const made = await upload(props, closing.signal);
    setOutcome(made);
    if (typeof made === 'string') return;
    props.onMade();
    if (made.kind !== 'gift') location.assign(server.url + module.writeSealedLink(made));
  };
  if (typeof outcome === 'object') {
    return <Handover {...{ module, doorway }} link={outcome} text={proposal.title} />;
  }
  const isBusy = outcome === 'uploading';
  return (
    <>
      <Facts {...{ proposal, doorway }} />
      {outcome && !isBusy && (
        <p class="caution" role="alert">
          {say(outcome)}
        </p>
      )}
      {isBusy && <progress aria-label={say('uploading')} />}
      <Button label={isBusy ? 'uploading' : 'upload'} isMain disabled={isBusy} onPress={agree} />
    </>
  );
}

export function Offer(props: Props): JSX.Element {
  const [doorway, askAgain] = useAnswer(() => props.server.doorway(props.module));
  const draw = (): JSX.Element => {
    if (!doorway) return <p role="status">{say('connecting')}</p>;
    if (typeof doorway === 'string') {
      return (
        <>
          <p class="caution">{say(doorway)}</p>
          <Button label="tryAgain" isMain onPress={askAgain} />
        </>
      );
    }
    if (doorway.reach === 'device') return <p class="caution">{say('onlyThisDevice')}</p>;
    return <Steps {...props} doorway={doorway} />;
  };
  return (
    <Sheet title={TITLES[props.proposal.plan.kind]} onClose={props.close}>
      {draw()}
    </Sheet>
  );
}
