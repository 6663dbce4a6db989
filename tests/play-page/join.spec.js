// Join, as a kind of puzzle of its own.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PHONE } from '../support/browser.js';
import { expect, expectAccessible, test } from '../support/fixtures.js';
import { hand } from '../support/hands.js';
import { PlayPage } from '../support/play-page.js';
import { ROOT, serve } from '../support/program.js';

test.use(PHONE);

const sample = (name) =>
  readFileSync(`${ROOT}/tests/samples/version-3/play/${name}`, 'utf8').trim();

/** The link's board is `6 1 2 4/3 7 5 8/12 11 10 9`, where 1 and 2 have joined. */
const openLink = (page, site) => PlayPage.open(page, `${site}#${sample('link.txt')}`);

async function drag({ game, page }, from, to) {
  const [centre, finger] = [await game.centres(), await hand(page, 'touch')];
  await finger.drag(centre(from), centre(to), 6);
}

/** Takes each group home in reading order, with no help. Says how many drags that took. */
async function win(play) {
  for (let drags = 0; ; drags++) {
    const { board, length } = await play.game.state();
    const tiles = board.split(/[ /]/).map(Number);
    const home = tiles.findIndex((tile, cell) => tile !== cell + 1);
    if (home < 0) return drags;
    await drag(play, tiles.indexOf(home + 1), home);
    expect((await play.game.state()).length).toBe(length + 1);
  }
}

test('a group is one move, also after a reload and from the list of games', async ({
  page,
  site,
}) => {
  const play = await openLink(page, site);
  await drag(play, 1, 0);
  const moved = { moves: '2-1 3-2', length: 1, groups: 9 };
  await page.reload();
  await expect.poll(() => play.game.state()).toMatchObject(moved);
  await play.deal(() => play.choose('Swap any two'));
  expect((await play.game.state()).groups).toBeUndefined();
  await play.deal(() => play.choose('Slide'));
  await play.press('Unfinished games');
  await play.deal(() => play.dialog.getByRole('button', { name: /^4×3 · Join Moves: 1/ }).click());
  expect(await play.game.state()).toMatchObject(moved);
  await expectAccessible(page);
  await play.press('Undo');
  expect(await play.game.state()).toMatchObject({ moves: '', groups: 9 });
  await play.press('Share');
  await expect(page.locator('#link')).toHaveValue(`${site}#${sample('link.txt')}`);
  await play.deal(async () => {
    for (const name of ['Close', /^Daily/]) await play.press(name);
  });
  expect((await play.game.state()).groups).toBeUndefined();
});

test('it has results of its own, and its replay moves whole groups', async ({ page, site }) => {
  await page.goto(`${site}icon.svg`);
  const stored = JSON.parse(sample('storage.json'));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  const play = await openLink(page, site);
  const drags = await win(play);
  await expect(page.locator('#comparison [scope=col]')).toHaveText(['You', 'Your best']);

  await page.evaluate(() => {
    const hear = ({ detail }) => Object.assign(window, { replayed: detail });
    addEventListener('pintu-solve', hear, { capture: true });
  });
  await play.press('Replay');
  await expect.poll(() => page.evaluate(() => window.replayed?.length)).toBe(drags);

  await play.press('Results');
  await expect(play.dialog.getByRole('heading', { level: 4 })).toHaveText([
    '4×3 · JoinWins: 2',
    '12 pieces · Swap pieces · 4×3Wins: 1',
    '4×3 · Swap any twoWins: 1',
  ]);
});

test('tiles that join sound and feel unlike a plain move', async ({ page, site }) => {
  await page.addInitScript(() => {
    localStorage['pintu1.preferences'] = '{"sound":true,"vibration":true}';
    window.felt = [];
    navigator.vibrate = (pattern) => felt.push(pattern.length);
    OscillatorNode.prototype.start = () => felt.push('note');
    OscillatorNode.prototype.stop = () => {};
  });
  const play = await openLink(page, site);
  await drag(play, 8, 11);
  await expect.poll(() => page.evaluate(() => felt)).toEqual(['note', 'note', 3]);
  await page.evaluate(() => felt.splice(0));
  await play.press('Undo');
  await expect.poll(() => page.evaluate(() => felt)).toEqual(['note', 1]);
});

test('a site can open on it, and its players can choose another kind', async ({ page }) => {
  const site = await serve('--rule', 'swap', '--join');
  const play = await PlayPage.open(page, site.url);
  await expect(page.locator('#current-game')).toHaveText('Join 3×3');
  await play.deal(() => play.choose('Slide'));
  await play.makeMove();
  site.stop();
});

test('a gift can be a game of it', async ({ page, site, context }, info) => {
  const play = await PlayPage.open(page, site);
  await play.usePhoto();
  for (const name of ['Send a gift', 'Use the photo in play', 'Next']) await play.press(name);
  await play.dialog.getByRole('radio', { name: 'Join' }).check();
  await page.getByRole('textbox', { name: 'message' }).fill('For you');
  await play.press('Preview');
  const [download] = await Promise.all([page.waitForEvent('download'), play.press('Download')]);
  await download.saveAs(info.outputPath('gift.html'));

  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('gift.html')).href);
  await play.press('Start');
  await play.game.reaches('playing');
  const { moves, length } = await play.game.call('solution');
  await play.game.call('move', moves);
  expect(await play.game.state()).toMatchObject({ groups: 1, length });
  await expect(page.getByText('For you', { exact: true })).toBeVisible();
});
