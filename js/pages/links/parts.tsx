// Small parts that the sender's dialogs and a link's page share.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { raiseToast } from '../shared/toast';
import { type Key, say } from './texts';

export const DOUBLE_TAP_MS = 400;

const ICONS = {
  box: 'M3 8h18v4H3zm2 4v9h14v-9M12 8v13m0-13C10 2 5 3 6.5 6.5 7.5 8 12 8 12 8s4.5 0 5.5-1.5C19 3 14 2 12 8',
  broken: 'M9 17H7A5 5 0 0 1 7 7h2m6 0h2a5 5 0 0 1 0 10h-2M12 3v3m0 12v3',
  clock: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 2',
  cross: 'm6 6 12 12M18 6 6 18',
  eye: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7-10-7-10-7zm7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  flag: 'M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0',
  lock: 'M6 11h12v9H6zm2.5 0V7.5a3.5 3.5 0 0 1 7 0V11',
  people:
    'M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20a6.5 6.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6m2 3.2a6.5 6.5 0 0 1 3.5 5.5',
};

export type IconName = keyof typeof ICONS;

export const KIND_ICONS = { gift: 'box', together: 'people', race: 'flag' } as const;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  label: Key;
  isMain?: boolean;
  disabled?: boolean;
  onPress: () => unknown;
}

export function Button({ label, isMain, disabled, onPress }: ButtonProps): JSX.Element {
  const look = isMain ? 'button main' : 'button';
  return (
    <button type="button" class={look} disabled={disabled} onClick={() => onPress()}>
      {say(label)}
    </button>
  );
}

interface SheetProps {
  title: Key;
  onClose: () => unknown;
  children: ComponentChildren;
}

/** A dialog that is open for as long as it is drawn. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    raiseToast();
    return () => {
      element?.close();
      raiseToast();
    };
  }, []);
  return (
    <dialog ref={dialog} class="link-sheet" aria-label={say(title)} onClose={() => onClose()}>
      <div class="title">
        <h2>{say(title)}</h2>
        <button type="button" class="plain" aria-label={say('close')} onClick={() => onClose()}>
          <Icon name="cross" />
        </button>
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  label: Key;
  /** With none, the button acts at once. */
  question: string | undefined;
  onConfirm: () => unknown;
}

/** A button for what cannot be taken back. */
export function ConfirmButton({ label, question, onConfirm }: ConfirmProps): JSX.Element {
  const [askedAt, setAskedAt] = useState<number>();
  const close = (): void => setAskedAt(undefined);
  const confirm = (): void => {
    // On a phone, the answer can come up under the second tap of a double tap.
    if (performance.now() - (askedAt ?? 0) < DOUBLE_TAP_MS) return;
    close();
    onConfirm();
  };
  return (
    <>
      <Button label={label} onPress={question ? () => setAskedAt(performance.now()) : onConfirm} />
      {askedAt !== undefined && (
        <Sheet title={label} onClose={close}>
          <p class="question">{question}</p>
          <div class="row">
            <Button label="cancel" onPress={close} />
            <Button label={label} isMain onPress={confirm} />
          </div>
        </Sheet>
      )}
    </>
  );
}

/** What `load` gives, and nothing until it has. The function asks again. */
export function useAnswer<Answer>(load: () => Promise<Answer>): [Answer | undefined, () => void] {
  const [[answer, tries], set] = useState<[Answer | undefined, number]>([undefined, 0]);
  useEffect(() => void load().then((it) => set([it, tries])), [tries]);
  return [answer, () => set([undefined, tries + 1])];
}
