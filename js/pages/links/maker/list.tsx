// The sender's links, and what has become of each.

import type { PageModule } from '@pintu/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { warn } from '../../shared/toast';
import { Handover } from '../handover';
import { Button, ConfirmButton, Icon, KIND_ICONS, Sheet, useAnswer } from '../parts';
import type { LinkStatus } from '../protocol';
import { forgetSent, listSent, type Sent } from '../sent';
import { type Failure, isEnding, Server } from '../server';
import { say } from '../texts';

const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: 'medium' });

function describe({ kind }: Sent, status: LinkStatus | Failure | undefined): string {
  if (typeof status !== 'object') return say(status ?? 'connecting');
  const progress = kind === 'race' ? '' : `${say(status.isSolved ? 'isSolved' : 'isUnsolved')} · `;
  return progress + say('until', { date: dateOf(status.endsAt) });
}

function Again({ module, sent }: { module: PageModule; sent: Sent }): JSX.Element {
  const [doorway] = useAnswer(() => new Server(sent.server).doorway(module));
  if (typeof doorway !== 'object') return <p>{say(doorway ?? 'connecting')}</p>;
  return <Handover {...{ module, doorway }} link={sent} text={sent.title} />;
}

interface ItemProps {
  module: PageModule;
  sent: Sent;
  onGone: () => void;
}

function Item({ module, sent, onGone }: ItemProps): JSX.Element {
  const server = new Server(sent.server);
  const [status] = useAnswer(() => server.status(sent.id));
  const [step, setStep] = useState<'sharing' | 'deleting'>();
  const forget = (): void => {
    forgetSent(sent.id);
    onGone();
  };
  const erase = async (): Promise<void> => {
    const outcome = await server.delete(sent.id, sent.token);
    if (outcome === true || isEnding(outcome)) forget();
    else warn(say(outcome));
  };
  const actions = (): JSX.Element => {
    if (isEnding(status)) return <Button label="forget" onPress={forget} />;
    if (step === 'deleting') {
      return (
        <>
          <Button label="deleteForGood" isMain onPress={erase} />
          <Button label="cancel" onPress={() => setStep(undefined)} />
        </>
      );
    }
    const open = (
      <a class="button" href={sent.server + module.writeSealedLink(sent)}>
        {say('open')}
      </a>
    );
    // A saved copy can bring a link from a server that this page may not call.
    if (status === 'unreachable') {
      return (
        <>
          {open}
          <ConfirmButton label="forget" question={say('forgetWarning')} onConfirm={forget} />
        </>
      );
    }
    return (
      <>
        {open}
        <Button label="share" onPress={() => setStep(step ? undefined : 'sharing')} />
        <Button label="delete" onPress={() => setStep('deleting')} />
      </>
    );
  };
  return (
    <li
      class="card stack"
      data-solved={(typeof status === 'object' && status.isSolved) || undefined}
    >
      <div class="about">
        <Icon name={KIND_ICONS[sent.kind]} />
        <b>{sent.title || `${say(sent.kind)} · ${dateOf(sent.madeAt)}`}</b>
        <p>{step === 'deleting' ? say('deleteWarning') : describe(sent, status)}</p>
      </div>
      <div class="row">{actions()}</div>
      {step === 'sharing' && <Again {...{ module, sent }} />}
    </li>
  );
}

export function SentList({
  module,
  close,
}: {
  module: PageModule;
  close: () => void;
}): JSX.Element {
  const [all, setAll] = useState(listSent);
  return (
    <Sheet title="yourLinks" onClose={close}>
      <p>{say(all.length > 0 ? 'linksAreHere' : 'noLinks')}</p>
      <ul class="stack sent">
        {all.map((sent) => (
          <Item key={sent.id} {...{ module, sent }} onGone={() => setAll(listSent())} />
        ))}
      </ul>
    </Sheet>
  );
}
