// All that a player has, as one file. The form is frozen: see `docs/formats.md`.

import { type Sent, toSent } from '../../links/sent';
import { toBase64 } from '../base64';
import { type Round, toRound } from '../round/round';
import { type Draft, toDraft } from '../stored/gifts';

const FORMAT = 'pintu-copy';
const VERSION = 1;

/** Only the player's own photos have thumbnails. */
export interface Picture {
  photo: Blob;
  thumbnail?: Blob;
}

export interface Backup {
  games: Round[];
  gifts: Draft[];
  links: Sent[];
  results: Record<string, string>;
  helped: string[];
  crops: Record<string, string>;
  preferences: Record<string, unknown>;
  pictures: Record<string, Picture>;
}

/** Why a file cannot be opened. Each is the key of a text. */
export type Fault = 'notCopy' | 'damagedCopy' | 'newerCopy';

/** Enough of a file to see that it is JSON, so that a video is refused without being read. */
const HEAD_BYTES = 64;

type Fields = Record<string, unknown>;

function refuse(): never {
  throw new TypeError('damaged');
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : refuse());

const asFields = (value: unknown): Fields =>
  value && typeof value === 'object' && !Array.isArray(value) ? (value as Fields) : refuse();

const listOf = <Item>(value: unknown, read: (item: unknown) => Item | undefined): Item[] =>
  Array.isArray(value) ? value.map((item) => read(item) ?? refuse()) : refuse();

const namedOf = <Item>(value: unknown, read: (item: unknown) => Item): Record<string, Item> =>
  Object.fromEntries(Object.entries(asFields(value)).map(([name, item]) => [name, read(item)]));

function asPhoto(value: unknown): Blob {
  const text = atob(asText(value)) || refuse();
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Blob([bytes], { type: 'image/jpeg' });
}

function asPicture(value: unknown): Picture {
  const { photo, thumbnail } = asFields(value);
  return { photo: asPhoto(photo), thumbnail: thumbnail ? asPhoto(thumbnail) : undefined };
}

/** The file is checked whole, so a damaged one changes nothing. */
export async function readBackup(file: Blob): Promise<Backup | Fault> {
  try {
    if (!(await file.slice(0, HEAD_BYTES).text()).includes('{')) return 'notCopy';
    const text = await file.text();
    if (!text.includes(`"${FORMAT}"`)) return 'notCopy';
    const fields = asFields(JSON.parse(text));
    if (fields.format !== FORMAT) return 'notCopy';
    if (Number(fields.version) > VERSION) return 'newerCopy';
    if (fields.version !== VERSION) refuse();
    return {
      games: listOf(fields.games, (game) => toRound(asFields(game))),
      gifts: listOf(fields.gifts, (gift) => toDraft(asFields(gift))),
      links: listOf(fields.links ?? [], (link) => toSent(asFields(link))),
      results: namedOf(fields.results, asText),
      helped: listOf(fields.helped, asText),
      crops: namedOf(fields.crops, asText),
      preferences: asFields(fields.preferences),
      pictures: namedOf(fields.pictures, asPicture),
    };
  } catch {
    return 'damagedCopy';
  }
}

export async function writeBackup({ pictures, ...rest }: Backup): Promise<Blob> {
  const packed: Record<string, { photo: string; thumbnail?: string }> = {};
  for (const [name, { photo, thumbnail }] of Object.entries(pictures)) {
    packed[name] = {
      photo: await toBase64(photo),
      thumbnail: thumbnail && (await toBase64(thumbnail)),
    };
  }
  const fields = { format: FORMAT, version: VERSION, ...rest, pictures: packed };
  return new Blob([JSON.stringify(fields, null, 1)], { type: 'application/json' });
}
