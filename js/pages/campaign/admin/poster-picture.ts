// A poster in the campaign's brand, with a link's QR code, sharp enough for an A4 print.

import { paintQrCode } from '../../shared/qr';
import { readCampaign, readFrame } from '../api';
import { Column, GAP, MARGIN } from '../column';
import { formatEnd, formatStart } from '../dates';
import { ROOT } from '../frame';
import { joinFacts } from '../texts';
import { ask } from './state';
import { say } from './texts';

const SCALE = 3;
const [LOGO_HEIGHT, PICTURE_HEIGHT, QR_SIDE] = [64, 340, 250];
const [MOST_PRIZES, LONGEST_PRIZES] = [3, 60];

export async function paintPoster(address: string): Promise<Blob> {
  const [frame, campaign] = await Promise.all([ask(readFrame()), ask(readCampaign({}))]);
  const { title, logo, banner, colour, text_colour } = frame;
  const [column, picture] = [new Column(SCALE), banner ?? campaign.picture];
  if (logo?.ground === 'on-brand') await column.picture(ROOT + logo.path, LOGO_HEIGHT);
  else if (logo) {
    column.y = GAP;
    await column.picture(ROOT + logo.path, LOGO_HEIGHT);
    column.back(logo.ground === 'on-dark' ? '#1c1b1f' : '#fff');
    column.y += GAP;
  }
  column.write(title, title.length > 24 ? 38 : 56, 800, text_colour);
  column.y += GAP / 2;
  if (picture) await column.picture(ROOT + picture, PICTURE_HEIGHT);
  const prizes = campaign.prizes.slice(0, MOST_PRIZES).map(({ name }) => name);
  while (prizes.length > 1 && joinFacts(...prizes).length > LONGEST_PRIZES) prizes.pop();
  column.write(joinFacts(...prizes), 28, 700, text_colour);
  column.y += GAP / 2;
  column.back(colour);
  column.y += GAP;
  await paintQrCode(column.canvas, address, column.square(QR_SIDE));
  column.y -= GAP;
  column.write(say(campaign.needs_entry_code ? 'scanWithCode' : 'scanToPlay'), 36, 800, '#222');
  column.write(
    say('period', { opens: formatStart(campaign.opens), closes: formatEnd(campaign.closes) }),
    20,
    400,
    '#555',
  );
  column.y += MARGIN - GAP / 2;
  column.back('#fff');
  return new Promise((resolve) => column.finish().toBlob((file) => resolve(file as Blob)));
}
