import type { PageModule } from '@pintu/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { noteChange } from '../dialogs';
import { countPieces, describeGrid, sizesFor } from '../kinds';
import { Button, FileButton, Option, Options, PHOTO_TYPES } from '../parts/controls';
import { Icon } from '../parts/icon';
import { useAwaited } from '../parts/use-awaited';
import { thumbnailOf } from '../pictures';
import { photo } from '../round/current';
import type { Draft } from '../stored/gifts';
import { say } from '../texts';
import {
  closeDraft,
  draft,
  edit,
  frameGift,
  frameGiftInPlay,
  goTo,
  isCutting,
  OFFERS,
  type Offer,
  offerOf,
  step,
} from './draft';
import { Preview } from './preview';

const LONGEST = { title: 200, message: 2000 };

function PhotoStep(): JSX.Element {
  return (
    <div id="gift-photo" class="stack">
      <div class="emblem">
        <Icon name="box" />
      </div>
      <p>{say('giftAbout')}</p>
      <FileButton isMain accept={PHOTO_TYPES} onFile={frameGift}>
        <Icon name="frame" />
        {say('giftPick')}
      </FileButton>
      {photo.value && <Button onPress={frameGiftInPlay}>{say('giftCurrent')}</Button>}
      {draft.value && <Button onPress={() => goTo('words')}>{say('back')}</Button>}
    </div>
  );
}

function PuzzleOption({ offer, gift }: { offer: Offer; gift: Draft }): JSX.Element {
  const { kind, level } = offer;
  const size = useAwaited(() => sizesFor(kind, gift.picture, ''), [gift.picture])?.[level];
  return (
    <Option
      group="puzzle"
      isChosen={offer === offerOf(gift)}
      onChoose={() => edit({ kind: kind.name, level })}
    >
      <b>{size && (kind.countsPieces ? countPieces : describeGrid)(size)}</b>
      {say(kind.countsPieces ? 'pieces' : kind.name)}
    </Option>
  );
}

function WordsStep({ gift }: { gift: Draft }): JSX.Element {
  const address = useAwaited(() => thumbnailOf(gift.picture), [gift.picture]);
  const submit = (event: Event): void => {
    event.preventDefault();
    goTo('preview');
  };
  return (
    <form id="gift-words" onSubmit={submit}>
      <div class="framed">
        <img alt="" src={address} />
        <Button onPress={() => goTo('photo')}>{say('giftRepick')}</Button>
      </div>
      <Options legend="level">
        {OFFERS.map((offer) => (
          <PuzzleOption key={`${offer.kind.name} ${offer.level}`} offer={offer} gift={gift} />
        ))}
      </Options>
      <label class="field">
        {say('fileTitle')}
        <input
          maxLength={LONGEST.title}
          autocomplete="off"
          placeholder={say('giftTitle')}
          value={gift.title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        {say('fileMessage')}
        <textarea
          maxLength={LONGEST.message}
          rows={2}
          autocomplete="off"
          value={gift.message}
          onInput={(event) => edit({ message: event.currentTarget.value })}
        />
      </label>
      <div class="row">
        <Button onPress={() => closeDraft(gift, 'giftDiscarded')}>{say('giftDiscard')}</Button>
        <button type="submit" class="button main">
          {say('preview')}
        </button>
      </div>
    </form>
  );
}

export function Gift({ module }: { module: PageModule }): JSX.Element {
  const steps = useRef<HTMLDivElement>(null);
  const [gift, now] = [draft.value, step.value];
  // The button that had the focus has gone with its step.
  useLayoutEffect(() => {
    noteChange();
    steps.current?.focus({ preventScroll: true });
    steps.current?.closest('dialog')?.scrollTo(0, 0);
  }, [now]);
  return (
    <div id="gift-steps" ref={steps} tabIndex={-1} inert={isCutting.value}>
      {now === 'photo' && <PhotoStep />}
      {gift && now === 'words' && <WordsStep gift={gift} />}
      {gift && (now === 'preview' || now === 'saved') && <Preview module={module} gift={gift} />}
    </div>
  );
}
