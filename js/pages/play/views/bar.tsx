// The buttons under the game.

import type { PintuJigsaw } from '@pintu/elements/jigsaw';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { show } from '../dialogs';
import { describeSize, kindOf } from '../kinds';
import { Button } from '../parts/controls';
import { Icon } from '../parts/icon';
import { Thumbnail } from '../parts/thumbnail';
import { game, isJigsaw, shown, start, status, table } from '../round/current';
import { siteRules } from '../site-options';
import { say } from '../texts';
import { otherGames } from './game-list';
import { overlay, toggleOverlay } from './overlay';

export function ShownPicture({ isWhole }: { isWhole?: boolean }): JSX.Element {
  const picture = useComputed(() => shown.value.picture).value;
  const crop = useComputed(() => shown.value.crop).value;
  return <Thumbnail picture={picture} crop={crop} isWhole={isWhole} />;
}

/** A jigsaw is cut into about as many pieces as were asked for. */
function sizeInPlay(): string {
  const { element } = table.value;
  const pieces = game.value.code && isJigsaw.value && (element as PintuJigsaw).state.pieces;
  return `${pieces || shown.value.size}`;
}

function ChoiceButton(): JSX.Element {
  const kind = useComputed(() => kindOf(shown.value)).value;
  const size = useComputed(sizeInPlay).value;
  return (
    <button type="button" id="show-choices" class="button" onClick={() => show('chooser')}>
      <ShownPicture />
      <span class="unseen">{say('choose')}</span>
      <span id="current-game">
        <b>{say(kind.name)}</b> <small>{describeSize(kind, size)}</small>
      </span>
      <span class="change">{say('change')}</span>
      <Icon name="up" />
    </button>
  );
}

function GamesButton(): JSX.Element {
  const count = otherGames.value.length;
  return (
    <button
      type="button"
      id="show-games"
      class="button"
      aria-label={say('games')}
      title={say('games')}
      hidden={count === 0}
      onClick={() => show('games')}
    >
      <Icon name="clock" />
      <b id="game-count">{count}</b>
    </button>
  );
}

export function Bar(): JSX.Element {
  const [isWon, isFree] = [status.value === 'solved', !siteRules.isLocked];
  return (
    <div id="bar">
      {isFree && <ChoiceButton />}
      <GamesButton />
      {isWon && !isJigsaw.value && (
        <button
          type="button"
          id="replay"
          class="button won"
          aria-pressed={overlay.value === 'replay'}
          onClick={() => toggleOverlay('replay')}
        >
          <Icon name="triangle" />
          <span>{say('replay')}</span>
        </button>
      )}
      {isWon && isFree && (
        <button type="button" class="button won" onClick={() => show('share')}>
          <Icon name="out" />
          <span>{say('challenge')}</span>
        </button>
      )}
      <Button id="new-game" isMain onPress={start}>
        {say(isWon ? 'playAgain' : isFree ? 'newGame' : 'restart')}
      </Button>
    </div>
  );
}
