// What the friend will see, and the ways to get it to them.

import type { PintuBoard } from '@pintu/elements';
import { download } from '@pintu/elements/dom/download';
import type { GiftWords, PageModule } from '@pintu/engine';
import { createElement, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { define } from '../../shared/elements';
import { show } from '../dialogs';
import { type Rules, sizesFor } from '../kinds';
import { attributesOf } from '../links/attributes';
import { offerLink, reachOfLinks, SERVER } from '../links/maker';
import { Button } from '../parts/controls';
import { Icon } from '../parts/icon';
import { useAwaited } from '../parts/use-awaited';
import { ALL, cutOutOfFile } from '../photos/cut-out';
import { photoOf, thumbnailOf } from '../pictures';
import { randomSeed } from '../round/jigsaw-table';
import type { Draft } from '../stored/gifts';
import { say } from '../texts';
import { closeDraft, goTo, LONGEST_SIDE, offerOf, step } from './draft';
import { makeOneFile } from './one-file';

const WAYS = { world: 'giftWays', network: 'giftWaysNear', device: 'giftHow' } as const;

function wordsOf(gift: Draft): GiftWords {
  const message = gift.message.trim();
  const advice = [
    say(offerOf(gift).kind.howTo),
    say('peekAllowed'),
    message && say('messageWaits'),
  ];
  const title = gift.title.trim() || say('giftTitle');
  return { title, message, howTo: advice.filter(Boolean).join('\n'), start: say('start') };
}

interface DealProps {
  rules: Rules;
  size: string;
  picture: Blob;
  /** The code is null if the board could not be shown. */
  onDealt: (code: string | null) => void;
}

function Deal({ rules: { rule, cut, join }, size, picture, onDealt }: DealProps): JSX.Element {
  const ref = useRef<PintuBoard>(null);
  useLayoutEffect(() => {
    const board = ref.current as PintuBoard;
    board.picture = picture;
    board.addEventListener('pintu-ready', ({ detail }) => onDealt(detail.code));
    board.addEventListener('pintu-error', () => onDealt(null));
    define('pintu-game').catch(() => onDealt(null));
  }, []);
  const rules = { rule, cut, size, join: join || undefined };
  return createElement('pintu-board', { ref, inert: true, disabled: true, ...rules });
}

function finish(gift: Draft, outcome: 'giftSent' | 'giftLinked' = 'giftSent'): void {
  show();
  closeDraft(gift, outcome);
}

/** A page is not told whether a download worked, so only the sender can say that the gift has gone. */
function Saved({ gift, name }: { gift: Draft; name: string }): JSX.Element {
  return (
    <div id="gift-saved" class="stack">
      <p class="outcome">{say('fileSaved', { name })}</p>
      <p>{say('fileMissing')}</p>
      <div class="row">
        <Button onPress={() => show()}>{say('giftKeep')}</Button>
        <Button isMain onPress={() => finish(gift)}>
          {say('giftDone')}
        </Button>
      </div>
    </div>
  );
}

interface DeliveryProps {
  gift: Draft;
  file: File | undefined;
  /** Whether a file is the best way that there is. */
  isMain: boolean;
}

function Delivery({ gift, file, isMain }: DeliveryProps): JSX.Element {
  const canSend = !!navigator.canShare?.({
    files: [file ?? new File([], 'pintu.html', { type: 'text/html' })],
  });
  const save = (): void => {
    if (file) download(file, file.name);
    goTo('saved');
  };
  const send = async (): Promise<void> => {
    try {
      await navigator.share({ files: [file as File] });
      finish(gift);
    } catch (error) {
      // The second is a double tap, while the sheet from the first is opening.
      if (!['AbortError', 'InvalidStateError'].includes((error as Error).name)) save();
    }
  };
  return (
    <div class="row">
      <Button onPress={() => goTo('words')}>{say('back')}</Button>
      <Button id="gift-save" isMain={isMain && !canSend} disabled={!file} onPress={save}>
        {say('saveFile')}
      </Button>
      {canSend && (
        <Button isMain={isMain} disabled={!file} onPress={send}>
          {say('send')}
        </Button>
      )}
    </div>
  );
}

export function Preview({ module, gift }: { module: PageModule; gift: Draft }): JSX.Element {
  const [{ picture }, { kind, level }, words] = [gift, offerOf(gift), wordsOf(gift)];
  const load = () =>
    Promise.all([photoOf(picture), thumbnailOf(picture), sizesFor(kind, picture, '')]);
  const [jpeg, address, sizes] = useAwaited(load, [picture, kind]) ?? [];
  // A jigsaw's code is its seed, so it needs no table, and would not fit on this small one.
  const isJigsaw = kind.table === 'jigsaw';
  const [dealt, setDealt] = useState<string | null | undefined>(isJigsaw ? randomSeed : undefined);
  const code = jpeg instanceof Blob ? dealt : undefined;
  const reach = useAwaited(() => reachOfLinks(module), []) ?? 'device';
  const attributes = attributesOf({ ...kind.rules, size: sizes?.[level] ?? '', code: code ?? '' });
  const sized = async (photo: Blob): Promise<Blob> =>
    isJigsaw && level > 1 ? photo : cutOutOfFile(photo, ALL, LONGEST_SIDE.whole);
  const sendLink = async (): Promise<void> => {
    // With no title, the friend's page has one in their own language.
    const [title, { message }] = [gift.title.trim(), words];
    const proposal = { title, message, attributes, jpeg: await sized(jpeg as Blob) };
    if (await offerLink(module, { plan: { kind: 'gift' }, ...proposal }))
      finish(gift, 'giftLinked');
  };
  // Made along with the preview, since a share sheet opens only straight after a tap.
  const make = async (): Promise<File | 'failed' | undefined> => {
    if (code === null) return 'failed';
    if (!code || !(jpeg instanceof Blob)) return undefined;
    return sized(jpeg)
      .then((photo) => makeOneFile(module, photo, attributes, words))
      .catch(() => 'failed');
  };
  const made = useAwaited(make, [code, jpeg, ...Object.values(words)]);
  const file = made instanceof File ? made : undefined;
  if (step.value === 'saved' && file) return <Saved gift={gift} name={file.name} />;
  const trouble = typeof jpeg === 'string' ? 'giftPhotoGone' : made === 'failed' && 'fileFailed';
  return (
    <div id="gift-preview" class="stack">
      <div class="row">
        <figure>
          <figcaption>{say('giftOpens')}</figcaption>
          <div class="screen">
            {isJigsaw && (
              <div class="emblem">
                <Icon name="box" />
              </div>
            )}
            <b>{words.title}</b>
            {jpeg instanceof Blob && !isJigsaw && (
              <Deal
                rules={kind.rules}
                size={sizes?.[level] ?? ''}
                picture={jpeg}
                onDealt={setDealt}
              />
            )}
            <small>{say(kind.howTo)}</small>
            <span class="start">{words.start}</span>
          </div>
        </figure>
        <figure>
          <figcaption>{say('giftWon')}</figcaption>
          <div class="screen">
            <img alt="" src={address} />
            {words.message && (
              <p class="card">
                <span>{words.message}</span>
              </p>
            )}
          </div>
        </figure>
      </div>
      <p role="status" class={trouble ? 'outcome' : undefined}>
        {say(trouble || WAYS[reach])}
      </p>
      {SERVER && (
        <Button isMain={reach !== 'device'} disabled={!code} onPress={sendLink}>
          {say('sendLink')}
        </Button>
      )}
      <Delivery gift={gift} file={file} isMain={reach === 'device'} />
    </div>
  );
}
