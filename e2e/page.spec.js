import { PHONE } from './support/browser.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { hand } from './support/hands.js';
import { mapPicture } from './support/pictures.js';
import { Puzzle } from './support/puzzle.js';

async function open(page, site) {
  await page.goto(site);
  return new Puzzle(page.locator('pintu-game')).reaches('playing');
}

const choose = (page, name, buffer) =>
  page.getByLabel('Use my photo').setInputFiles({ name, mimeType: 'image/png', buffer });

test.use(PHONE);

test('a photo is played to a win, and never sent anywhere', async ({ page, site }) => {
  const game = await open(page, site);
  await expectAccessible(page);
  const sent = [];
  page.on('request', (request) => sent.push(`${request.method()} ${request.url()}`));
  await page.getByLabel('Game').selectOption('swap');
  await page.getByLabel('Size').selectOption('4x3');
  await choose(page, '我的 照片.png', mapPicture());
  await expect(() => game.expectDrawn()).toPass();
  await game.win('touch', 'drag');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  expect(sent.filter((request) => !/^GET (blob:|.*\/pintu-[\w.]+$)/.test(request))).toEqual([]);
});

test('a file that is no picture is named, and the game is kept', async ({ page, site }) => {
  const game = await open(page, site);
  const before = await game.state();
  await choose(page, '<b>notes.png', Buffer.from('not a picture'));
  await expect(page.getByText('“<b>notes.png” is not a picture')).toBeVisible();
  expect(await game.state()).toEqual(before);
});

test('a photo can also be taken, pasted or dropped', async ({ page, site }) => {
  await expect((await open(page, site)).page.getByLabel('Take a photo')).toHaveAttribute('capture');
  for (const way of ['camera', 'paste', 'drop']) {
    const game = await open(page, site);
    const buffer = mapPicture();
    if (way === 'camera')
      await page.getByLabel('Take a photo').setInputFiles({ name: 'a', mimeType: '', buffer });
    else {
      await page.evaluate(
        ([type, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], 'a'));
          const details = { clipboardData: transfer, dataTransfer: transfer, bubbles: true };
          document.body.dispatchEvent(
            new (type === 'drop' ? DragEvent : ClipboardEvent)(type, details),
          );
        },
        [way, [...buffer]],
      );
    }
    await expect(() => game.expectDrawn()).toPass();
  }
});

test('a panorama is offered a crop, which touch, mouse and keys can frame', async ({
  page,
  site,
}) => {
  const game = await open(page, site);
  await choose(page, 'panorama.png', mapPicture({ width: 1600, height: 400 }));
  await expect(page.getByText('This picture is very long')).toBeVisible();
  await expect(() => game.expectDrawn()).toPass();
  const frame = async (steer, button = 'Play this') => {
    await page.getByRole('button', { name: 'Crop' }).click();
    const { x, y, width, height } = await page.locator('#window').boundingBox();
    await steer((across, down, id) => [x + across * width, y + down * height, id]);
    await page.getByRole('button', { name: button }).click();
  };
  const expectCrop = async (...part) => {
    const crop = async () => (await game.element.getAttribute('crop')).split(',').map(Number);
    await expect.poll(crop).toEqual(part.map((percent) => expect.closeTo(percent, 0)));
    await game.expectDrawn(part.map((percent) => percent / 100));
  };
  await frame(() => expectAccessible(page));
  await expectCrop(37.5, 0, 25, 100);
  await frame(async (at) => (await hand(page, 'mouse')).drag(at(0.8, 0.5), at(0.3, 0.9)));
  await expectCrop(50, 0, 25, 100);
  await frame(async (at) => {
    const { touch } = await hand(page, 'touch');
    await touch('touchStart', at(0.3, 0.5, 0), at(0.7, 0.5, 1));
    await touch('touchMove', at(0.1, 0.5, 0), at(0.9, 0.5, 1));
    await touch('touchEnd');
  });
  await expect
    .poll(async () => (await game.element.getAttribute('crop')).split(',')[3])
    .toMatch(/^(50|49\.9)/);
  await frame(async () => {
    for (const key of [...Array(6).fill('-'), ...Array(60).fill('ArrowLeft')])
      await page.keyboard.press(key);
  });
  await expectCrop(0, 0, 25, 100);
  await frame(() => page.keyboard.press('+'), 'Cancel');
  await expectCrop(0, 0, 25, 100);
});
