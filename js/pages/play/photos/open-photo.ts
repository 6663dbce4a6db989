import { prepare } from '@pintu/elements/photo/photo';
import { Refusal } from '@pintu/elements/photo/refusal';
import { warn } from '../../shared/toast';
import { say } from '../texts';
import { ALL, cutOut } from './cut-out';

const THUMBNAIL_SIDE = 320;
/** A photo is kept for any puzzle that is chosen later, so this is what the largest jigsaw needs. */
const JIGSAW_PIXELS = 12_000_000;

export interface OpenedPhoto {
  photo: Blob;
  thumbnail: Blob;
}

let latest: Blob | undefined;

/** Nothing if the player has chosen another since, or if it is refused, which they are then told. */
export async function openPhoto(file: Blob): Promise<OpenedPhoto | undefined> {
  latest = file;
  const withdraw = warn(say('opening'));
  try {
    const { file: photo, thumbnail: small } = await prepare(file, true, JIGSAW_PIXELS);
    const thumbnail = await cutOut(small, ALL, THUMBNAIL_SIDE);
    withdraw();
    return file === latest ? { photo, thumbnail } : undefined;
  } catch (error) {
    const fault = error instanceof Refusal ? error.fault : 'damaged';
    if (file === latest) warn(say(fault, { name: (file as File).name }));
    return undefined;
  }
}
