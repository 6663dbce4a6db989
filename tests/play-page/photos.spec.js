import { PHONE } from '../support/browser.js';
import { expect, expectAccessible, test } from '../support/fixtures.js';
import { hand } from '../support/hands.js';
import { mapPicture } from '../support/pictures.js';
import { PlayPage } from '../support/play-page.js';

test.use(PHONE);

test('a photo is played to a win, and never sent anywhere', async ({ page, site }) => {
  const play = await PlayPage.open(page, site);
  const sent = [];
  page.on('request', (request) => sent.push(`${request.method()} ${request.url()}`));
  await play.choose('Swap any two');
  await play.chooseGrid(4, 3);
  await play.usePhoto();
  await expect(() => play.game.expectDrawn()).toPass();
  await play.game.win('touch', 'drag');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  expect(sent.filter((it) => !/^GET (blob:|.*\/(pintu-[\w.]+|\w+\.svg)$)/.test(it))).toEqual([]);
});

test('a photo that was added for tiles keeps the pixels that a jigsaw needs', async ({
  page,
  site,
}) => {
  const play = await PlayPage.open(page, site);
  await play.usePhoto(mapPicture({ width: 4000, height: 3000 }));
  await page.reload();
  await play.game.reaches('playing');
  const widthOf = async ({ picture }) => (await createImageBitmap(picture)).width;
  expect(await play.game.element.evaluate(widthOf)).toBe(4000);
});

test('a file that is no picture is named, and the game is kept', async ({ page, site }) => {
  const play = await PlayPage.open(page, site);
  const before = await play.game.state();
  await play.press('Choose a puzzle');
  await play.giveFile('<b>notes.png', Buffer.from('not a picture'));
  await expect(play.dialog.getByText('“<b>notes.png” is not a picture')).toBeVisible();
  await expectAccessible(page);
  expect(await play.game.state()).toEqual(before);
});

test('no photo goes unasked: a double tap removes one, and that can be undone', async ({
  page,
  site,
}) => {
  const play = await PlayPage.open(page, site);
  for (let count = 0; count < 13; count++)
    await play.usePhoto(mapPicture({ width: 90, height: 90 }));
  await play.choose('Panda');
  await page.reload();
  await play.choose('Your photo 13');
  await expect(() => play.game.expectDrawn()).toPass();
  await play.makeMove();
  const photos = page.locator('#gallery .removable:not(.removed)');
  await play.press('Choose a puzzle');
  await expect(photos).toHaveCount(13);
  await expectAccessible(page);
  const removeTwice = async (name) => {
    const cross = page.getByRole('button', { name, exact: true });
    await cross.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await cross.boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await removeTwice('Remove photo 13');
  await expect(page.getByRole('radio', { name: 'Numbers' })).toBeChecked();
  await expect(play.toast).toContainText('had unfinished games');
  await play.dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('radio', { name: 'Your photo 13' })).toBeChecked();
  await removeTwice('Remove photo 2');
  await expect(photos).toHaveCount(12);
  await play.press('Play');
  await expect(page.locator('.removed')).toHaveCount(0);
  await page.reload();
  await play.game.reaches('playing');
  await play.game.expectDrawn();
  expect((await play.game.state()).length).toBe(1);
  await expect(photos).toHaveCount(12);
});

test('undoing a photo’s removal gives it back to a game that was left meanwhile', async ({
  page,
  site,
}) => {
  const play = await PlayPage.open(page, site);
  await play.usePhoto(mapPicture({ width: 1600, height: 400 }));
  await play.makeMove();
  await play.press('Choose a puzzle');
  await play.press('Remove photo 1');
  await expect(play.toast).toContainText('had unfinished games');
  await play.deal(() => play.dialog.getByRole('radio', { name: 'Panda' }).check());
  await play.dialog.getByRole('button', { name: 'Undo' }).click();
  await play.press('Play');
  await play.press('Unfinished games');
  await play.deal(() => play.dialog.getByRole('listitem').getByRole('button').first().click());
  await play.game.expectDrawn([0.375, 0, 0.25, 1]);
});

test('Enter confirms a frame, from the picture or from a control', async ({ page, site }) => {
  const play = await PlayPage.open(page, site);
  for (const role of ['application', 'slider']) {
    await play.giveFile('a.png', mapPicture());
    await play.deal(() => play.dialog.getByRole(role).press('Enter'));
  }
  await expect(page.locator('#gallery [aria-label^="Your photo"]')).toHaveCount(2);
});

test('a photo that is not confirmed changes nothing', async ({ page, site }) => {
  const play = await PlayPage.open(page, site);
  await play.makeMove();
  const { code } = await play.game.state();
  await play.giveFile('a.png', mapPicture());
  await play.press('Cancel');
  await play.game.reaches('playing');
  expect(await play.game.state()).toMatchObject({ code, length: 1 });
  await play.press('Choose a puzzle');
  await expect(page.getByRole('radio', { name: 'Your photo' })).toHaveCount(0);
  await expect(play.toast).toBeEmpty();
});

test('a photo can also be taken, pasted or dropped', async ({ page, site }) => {
  for (const way of ['camera', 'paste', 'drop']) {
    const play = await PlayPage.open(page, site);
    await play.choose('Numbers');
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
    await play.deal(() => play.press('Play this'));
    await play.game.expectDrawn();
  }
  await expect(page.getByLabel('Take a photo')).toHaveAttribute('capture');
});

test('a panorama is offered a crop, which touch, mouse and keys can frame', async ({
  page,
  site,
}) => {
  const play = await PlayPage.open(page, site);
  const { game } = play;
  await play.giveFile('wide.png', mapPicture({ width: 1600, height: 400 }));
  await expect(page.getByText('This picture is very long')).toBeVisible();
  await play.deal(() => play.press('Play this'));
  const frame = async (steer, button = 'Play this') => {
    await play.press('Choose a puzzle');
    await play.press('Crop');
    await page.locator('#stage').hover();
    const { x, y, width, height } = await page.locator('#window').boundingBox();
    await steer((across, down, id) => [x + across * width, y + down * height, id]);
    await page.getByRole('button', { name: button }).click();
  };
  const expectCrop = async (...part) => {
    const crop = async () => (await game.element.getAttribute('crop')).split(',').map(Number);
    await expect.poll(crop).toEqual(part.map((percent) => expect.closeTo(percent, 0)));
    await game.expectDrawn(part.map((percent) => percent / 100));
  };
  await page.reload();
  await game.reaches('playing');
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
  await page.reload();
  await game.reaches('playing');
  await expectCrop(0, 0, 25, 100);
});
