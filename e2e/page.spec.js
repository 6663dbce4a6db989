import { PHONE } from './support/browser.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { mapPicture } from './support/pictures.js';
import { Puzzle } from './support/puzzle.js';

async function open(page, site) {
  await page.goto(site);
  return new Puzzle(page.locator('pintu-game')).reaches('playing');
}

const choose = (page, name, buffer) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });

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
