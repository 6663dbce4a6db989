// The HTML that puts the present puzzle on another page.

import { download } from '@pintu/elements/dom/download';
import type { PageModule } from '@pintu/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LOOKS } from '../looks';
import { Button } from '../parts/controls';
import { cutOutOfFile } from '../photos/cut-out';
import { addressOf } from '../pictures';
import { photo, shown } from '../round/current';
import { siteGame } from '../site-options';
import { preferences } from '../stored/preferences';
import { say } from '../texts';
import { copyFrom } from './copy';

/** A photo to embed is saved as a JPEG, whatever it came as. */
const EMBEDDED = { name: 'photo.jpg', longestSide: 2400 };

const absolute = (path: string): string => path && new URL(path, location.href).href;

export function Embed({ module }: { module: PageModule }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const { picture, size, rule, crop, cut, join, rotation } = shown.value;
  const [own, { look, numbers }] = [photo.value, preferences.value];
  const { gap } = siteGame;
  const tiles = {
    size,
    rule,
    gap,
    cut,
    join: join ? 'join' : '',
    reference: 'peek',
    numbers,
    style: LOOKS[look],
  };
  const html = module.embed(absolute('pintu.standalone.js'), {
    // A photo is saved already cropped, so that what the player left out is never published.
    ...(own ? { src: EMBEDDED.name } : { src: absolute(addressOf(picture)), crop }),
    ...(rule === 'jigsaw' ? { pieces: size, rotation: rotation ? 'rotation' : '' } : tiles),
  });
  const savePhoto = async (whole: Blob): Promise<void> =>
    download(await cutOutOfFile(whole, module.readCrop(crop), EMBEDDED.longestSide), EMBEDDED.name);
  return (
    <details>
      <summary>{say('embed')}</summary>
      <div class="stack">
        <textarea
          ref={field}
          id="embed"
          readOnly
          rows={6}
          aria-label={say('embedCode')}
          value={html}
        />
        {own && <p>{say('embedPhoto')}</p>}
        <p>{say('embedFiles')}</p>
        <div class="row">
          {own && <Button onPress={() => savePhoto(own)}>{say('savePhoto')}</Button>}
          <Button onPress={() => copyFrom(field.current)}>{say('copyEmbed')}</Button>
        </div>
      </div>
    </details>
  );
}
