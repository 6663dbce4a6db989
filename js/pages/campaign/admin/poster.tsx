// A link as a QR code, to scan, to copy or to save for print.

import { create } from '@pintu/elements/dom/create';
import { download } from '@pintu/elements/dom/download';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { loadPageModule } from '../../shared/page-module';
import { paintQrCode } from '../../shared/qr';
import { ROOT } from '../frame';
import { Button, copy } from '../parts/actions';
import { Dialog } from '../parts/dialog';
import { QrCode } from '../parts/qr-code';
import { paintPoster } from './poster-picture';
import { reload } from './state';
import { say } from './texts';

interface Poster {
  title: string;
  address: string;
  how?: string;
  /** What its files are named after. */
  name?: string;
  /** Whether it leads to the published campaign, and so can be a poster. */
  isForPlayers?: boolean;
}

const PNG_SIDE = 1200;

const poster = signal<Poster | undefined>(undefined);
/** The address of the player's page, for print. */
export const site = signal(ROOT);

export const isLocal = (address: string): boolean =>
  /^\w+:..(localhost|127\.|\[::1])/.test(address);

/** For a link that is used at once. This page's own address is known to work, so it comes first. */
export const workingAddress = (path: string): string => (isLocal(ROOT) ? site.value : ROOT) + path;

export function showPoster(shown: Poster): void {
  poster.value = shown;
}

function close(): void {
  poster.value = undefined;
  // By now the link may have been used.
  void reload();
}

export function PosterDialog(): JSX.Element | null {
  if (!poster.value) return null;
  const { title, address, how, name = 'campaign', isForPlayers } = poster.value;
  const saveSvg = async (): Promise<void> => {
    const svg = (await loadPageModule()).qrFile(address);
    download(new Blob([svg], { type: 'image/svg+xml' }), `${name}-qr.svg`);
  };
  const savePoster = async (): Promise<void> =>
    download(await paintPoster(address), `${name}-poster.png`);
  const savePng = async (): Promise<void> => {
    const canvas = create('canvas', { width: PNG_SIDE, height: PNG_SIDE });
    await paintQrCode(canvas.getContext('2d') as CanvasRenderingContext2D, address, [
      0,
      0,
      PNG_SIDE,
    ]);
    canvas.toBlob((file) => file && download(file, `${name}-qr.png`));
  };
  return (
    <Dialog id="poster" label={title} onClose={close}>
      <div class="stack">
        <div>
          <h2>{title}</h2>
          <p>{how}</p>
        </div>
        <QrCode text={address} label={say('qrCode')} />
        <a id="address" href={address} target="_blank" rel="noopener" translate={false}>
          {address}
        </a>
        {isLocal(address) && <p>{say('localOnly')}</p>}
        <div class="row">
          <Button onPress={() => copy(address)}>{say('copyLink')}</Button>
          {isForPlayers && <Button onPress={savePoster}>{say('savePoster')}</Button>}
          <Button onPress={savePng}>{say('savePng')}</Button>
          <Button onPress={saveSvg}>{say('saveQr')}</Button>
        </div>
        <Button class="button main" onPress={close}>
          {say('close')}
        </Button>
      </div>
    </Dialog>
  );
}
