// Saving everything as one file, and opening it on another device.

import { readFileSync } from 'node:fs';
import { PHONE } from '../support/browser.js';
import { expect, expectAccessible, test } from '../support/fixtures.js';
import { mapPicture } from '../support/pictures.js';
import { PlayPage } from '../support/play-page.js';
import { ROOT } from '../support/program.js';

test.use(PHONE);

const SAMPLE = `${ROOT}/tests/samples/version-3/play/copy.json`;

async function saveCopy(play) {
  await play.press('Settings');
  const saving = play.page.waitForEvent('download');
  await play.press('Save a copy');
  const download = await saving;
  await play.press('Close');
  return readFileSync(await download.path());
}

async function openCopy(play, buffer, outcome) {
  await play.press('Settings');
  await play.page.getByLabel('Open a copy').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await expect(play.dialog.getByRole('status').first()).toContainText(outcome);
  await play.press('Close');
}

async function listedMoves(play) {
  await play.press('Unfinished games');
  await expect(play.dialog).toBeVisible();
  const items = await play.dialog.getByRole('listitem').allTextContents();
  await play.press('Close');
  return items.map((text) => Number(text.match(/Moves: (\d+)/)[1])).sort();
}

/** The frozen sample was saved after just this. */
async function makeEverything(play) {
  await play.openKnobs();
  await play.deal(() => play.choose('12 pieces'));
  await play.game.win('touch', 'tap');
  await play.deal(() => play.choose('Swap any two'));
  await play.usePhoto(mapPicture({ width: 480, height: 120 }));
  await play.game.call('move', '1-2 1-2');
  await play.game.call('hint');
  for (const name of ['Send a gift', 'Use the photo in play', 'Next']) await play.press(name);
  await play.page.getByRole('textbox', { name: 'message' }).fill('生日快乐 🎂');
  for (const name of ['Close', 'Settings']) await play.press(name);
  await play.page.getByLabel('Flat').check();
  await play.press('Close');
}

async function expectEverything(play, copy) {
  await openCopy(play, copy, 'Added 1 game, 1 result, 1 photo, 1 gift and 0 links');
  await openCopy(play, copy, 'here already');
  await play.page.reload();
  await play.press('Unfinished games');
  await play.deal(() => play.dialog.getByRole('listitem').getByRole('button').first().click());
  expect(await play.game.state()).toMatchObject({ moves: '1-2 1-2', helped: true });
  await expect(play.game.part('tile').first()).toHaveCSS('border-radius', '0px');
  await play.game.expectDrawn([0.375, 0, 0.25, 1]);
  await play.press('Results');
  await expect(play.dialog.getByRole('heading', { level: 4 })).toHaveText([
    /12 pieces · Swap pieces/,
  ]);
  for (const name of ['Close', 'Send a gift']) await play.press(name);
  await expect(play.page.getByRole('textbox', { name: 'message' })).toHaveValue('生日快乐 🎂');
  await play.press('Preview');
  await expect(play.page.locator('#gift-save')).toBeEnabled();
}

test('a copy takes everything to another device', async ({ page, site, browser }) => {
  const here = await PlayPage.open(page, site);
  await makeEverything(here);
  const there = await PlayPage.open(await browser.newPage(), site);
  const copy = await saveCopy(here);
  await expectEverything(there, copy);
  await there.page.close();
});

test('the frozen sample opens whole', async ({ page, site }) => {
  await expectEverything(await PlayPage.open(page, site), readFileSync(SAMPLE));
});

test('a game goes to and fro as one, and is two once the devices part ways', async ({
  page,
  site,
  browser,
}) => {
  const here = await PlayPage.open(page, site);
  await here.deal(() => here.choose('Swap any two', 'Hard'));
  await here.game.call('move', '1-2');
  const oldest = await saveCopy(here);
  const there = await PlayPage.open(await browser.newPage(), site);
  await openCopy(there, oldest, 'Added 1 game');
  await there.press('Unfinished games');
  await there.deal(() => there.dialog.getByRole('listitem').getByRole('button').first().click());
  await there.game.call('move', '3-4');

  await openCopy(here, await saveCopy(there), 'Added 1 game');
  await expect.poll(() => here.game.state()).toMatchObject({ moves: '1-2 3-4', status: 'playing' });
  await openCopy(here, oldest, 'here already');
  await expect(page.locator('#show-games')).toBeHidden();

  await here.game.call('move', '5-6');
  await there.game.call('move', '7-8 9-10');
  await openCopy(here, await saveCopy(there), 'Added 1 game');
  await here.deal(() => here.press('New game'));
  expect(await listedMoves(here)).toEqual([3, 4]);
  await there.page.close();
});

test('a bad file is named for what it is, and changes nothing', async ({ page, site }) => {
  const play = await PlayPage.open(page, site);
  const text = readFileSync(SAMPLE, 'utf8');
  const altered = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const files = [
    ['', 'is not a copy'],
    [mapPicture(), 'is not a copy'],
    ['{"name": "pintu-copy"}', 'is not a copy'],
    [text.slice(0, -20), 'cut short or damaged'],
    [altered({ games: [{ picture: 7 }] }), 'cut short or damaged'],
    [altered({ results: null }), 'cut short or damaged'],
    [altered({ pictures: { 'photo-1': { photo: '%' } } }), 'cut short or damaged'],
    [altered({ version: 2 }), 'needs a newer Pintu'],
  ];
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [bytes, outcome] of files) await openCopy(play, Buffer.from(bytes), outcome);
  expect(await stored()).toEqual(before);
  await expect(page.locator('#gallery .removable')).toHaveCount(0);
  // As Notepad saves it.
  await openCopy(play, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`), 'Added 1 game');
  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  await openCopy(play, Buffer.from(JSON.stringify(reordered)), 'here already');
});

for (const [agrees, words] of [
  [true, 'has agreed to keep them'],
  [false, 'may clear them'],
]) {
  test(`lasting storage is asked for at the first move, and the page says that the browser ${words}`, async ({
    page,
    site,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, agrees);
    const play = await PlayPage.open(page, site);
    expect(await page.evaluate(() => asked)).toBe(0);
    for (const _ of [1, 2]) await play.makeMove();
    expect(await page.evaluate(() => asked)).toBe(1);
    await play.press('Settings');
    await expect(play.dialog).toContainText(words);
    await expectAccessible(page);
  });
}
