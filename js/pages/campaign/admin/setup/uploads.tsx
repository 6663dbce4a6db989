// The draft's pictures and coupon files, on their way to the server and back.

import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { hideToast, warn } from '../../../shared/toast';
import { type PicturePurpose, readPicture, uploadCoupons, uploadPicture } from '../../api';
import { complain } from '../../parts/actions';
import { isProblem } from '../../server';
import { ask } from '../state';
import { say, sayCause } from '../texts';

type Purpose = PicturePurpose | 'coupons';

/** The server's limits. A file over one is refused here, to spare the wait. */
const MOST_MEGABYTES = { picture: 25, coupons: 10 };
const ACCEPTED = { picture: 'image/*,.heic', coupons: '.csv,.xlsx,.ods,.txt,.tsv' };

/** The ids of the fields whose files are on their way. */
export const uploading = signal<string[]>([]);
const pictures = new Map<string, Promise<Blob>>();

const kindOf = (purpose: Purpose): keyof typeof ACCEPTED =>
  purpose === 'coupons' ? purpose : 'picture';

export function fetchPicture(name: string): Promise<Blob> {
  const picture = pictures.get(name) ?? ask(readPicture(name));
  pictures.set(name, picture);
  picture.catch(() => pictures.delete(name));
  return picture;
}

/** Resolves to the name that the server gives it. */
async function send(file: File, purpose: Purpose): Promise<string> {
  const most = MOST_MEGABYTES[kindOf(purpose)];
  const tooLarge = new Error(say(`large_${kindOf(purpose)}`, { name: file.name, most }));
  if (file.size > most * 2 ** 20) throw tooLarge;
  const { name, warnings } = await ask(
    purpose === 'coupons' ? uploadCoupons(file) : uploadPicture(purpose, file),
  ).catch((error) => {
    if (isProblem(error, 'too_large')) throw tooLarge;
    if (!isProblem(error, 'bad_request') || !error.why) throw error;
    throw new Error(
      say(`unusable_${kindOf(purpose)}`, { name: file.name, why: sayCause(error.why) }),
    );
  });
  if (warnings.length) warn(warnings.map(sayCause).join(' '));
  return name;
}

interface Props {
  id: string;
  purpose: Purpose;
  /** It is given the name that the server gave the file, and the file's own. */
  onUploaded: (name: string, ownName: string) => unknown;
  children: string;
}

export function UploadButton({ id, purpose, onUploaded, children }: Props): JSX.Element {
  const isSending = useSignal(false);
  const upload = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    hideToast();
    uploading.value = [...uploading.value, id];
    isSending.value = true;
    await send(file, purpose)
      .finally(() => {
        isSending.value = false;
      })
      .then((name) => onUploaded(name, file.name))
      .catch(complain);
    uploading.value = uploading.value.filter((it) => it !== id);
    // So that the same file can be chosen again, once it has been mended.
    input.value = '';
  };
  const isBusy = uploading.value.includes(id);
  return (
    <label class="button small" aria-busy={isBusy || undefined}>
      {isSending.value ? say('uploadingFile') : children}
      <input
        type="file"
        id={id}
        accept={ACCEPTED[kindOf(purpose)]}
        disabled={isBusy}
        onChange={(event) => upload(event.currentTarget)}
      />
    </label>
  );
}
