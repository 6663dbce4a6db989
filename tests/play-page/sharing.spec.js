import { readFileSync } from 'node:fs';
import { PHONE } from '../support/browser.js';
import { expect, expectAccessible, test } from '../support/fixtures.js';
import { mapPicture, readQrCode } from '../support/pictures.js';
import { PlayPage } from '../support/play-page.js';
import { serve } from '../support/program.js';
import { Puzzle } from '../support/puzzle.js';
import { withoutCors } from '../support/static-site.js';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a link opens the same board, with a result to beat', async ({ page, site, browser }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  const play = await PlayPage.open(page, site);
  await play.choose('Cat', 'Swap any two');
  const deal = await play.game.state();
  await play.game.win('touch', 'tap');
  const { length } = await play.game.state();
  await play.press('Challenge');
  await play.press('Send…');
  await play.press('Copy link');
  const link = await clipboard(page);
  expect(await page.evaluate(() => shared.url)).toBe(link);
  await play.press('Dismiss');
  await expect(page.getByText('opens only on this computer')).toBeVisible();
  await expect(page.locator('#qr')).toBeHidden();

  const other = await browser.newPage();
  // As chat programs leave it.
  const friend = await PlayPage.open(other, `${link.replace('#', '?from=timeline#')}，快来`);
  expect(await friend.game.state()).toEqual(deal);
  await expect(friend.game.element).toHaveAttribute('src', /cat/);
  await expect(other.getByText(`Moves: ${length}`)).toBeVisible();
  await friend.game.win('mouse', 'tap');
  await other.reload();
  await expect(other.getByRole('columnheader', { name: 'Friend' })).toBeVisible();
  await friend.press('Play again');
  await expect(other).toHaveURL(`${site}?from=timeline`);
  await expect(other.getByText('To beat')).toBeHidden();
  await other.close();
});

test('a damaged link says so, and still offers a game', async ({ page, site }) => {
  const whole = 'v=1&picture=koi&code=P1022G0938NM7AYNN';
  const play = await PlayPage.open(page, `${site}#${whole.slice(0, -2)}`);
  await expect(play.toast).toContainText('cut short or damaged');
  await expectAccessible(page);
  await page.goto(`${site}#${whole.replace('v=1', 'v=2')}`);
  await expect(play.toast).toContainText('newer Pintu');
  await play.makeMove();
  const { code } = await play.game.state();
  await page.goto(`${site}#${whole}`);
  await expect.poll(async () => (await play.game.state()).board).toBe('1 2 3/4 5 6/7 0 8');
  await play.press('Go back');
  await expect.poll(() => play.game.state()).toMatchObject({ code, length: 1 });
});

test('a pasted link opens, though the game in play is stored just then', async ({ page, site }) => {
  const link = '#v=1&picture=koi&code=P1022G0938NM7AYNN';
  const play = await PlayPage.open(page, `${site}${link.slice(0, -2)}`);
  await play.makeMove();
  await play.game.element.evaluate((game, link) => {
    location.hash = link;
    game.undo();
  }, link);
  await expect.poll(async () => (await play.game.state()).board).toBe('1 2 3/4 5 6/7 0 8');
  expect(new URL(page.url()).hash).toBe(link);
});

test('a link has a QR code with the public address, but not for the largest board', async ({
  page,
}) => {
  const { url, stop } = await serve('--public-url', 'https://example.com', '--size', '4x4');
  const play = await PlayPage.open(page, url);
  await play.press('Share');
  const read = readQrCode(await page.getByRole('img', { name: 'QR code' }).screenshot());
  expect(read).toMatch(/^https:\/\/example.com\/#v=/);
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(read);
  await play.press('Close');
  await play.chooseGrid(32, 32);
  const { code } = await play.game.state();
  await play.press('Share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    new RegExp(`^https.*${code}$`),
  );
  await expect(page.locator('#qr')).toBeHidden();
  stop();
});

test('a link carries knobs and the crop', async ({ page, site, browser }) => {
  const play = await PlayPage.open(page, site);
  await play.openKnobs();
  await play.choose('Koi pond', '25 pieces');
  await play.press('Choose a puzzle');
  await play.press('Crop');
  await page.getByRole('radio', { name: 'Tall' }).check();
  await play.press('Play this');
  await play.press('Share');
  await play.press('Copy link');
  const other = await browser.newPage();
  const friend = await PlayPage.open(other, await clipboard(page));
  await other.reload();
  await friend.game.reaches('playing');
  expect(await friend.game.state()).toMatchObject({
    code: (await play.game.state()).code,
    size: '5x5',
  });
  await expect(friend.game.element).toHaveAttribute('cut', 'jigsaw');
  const { width, height } = await friend.game.board.boundingBox();
  expect(width / height).toBeCloseTo(3 / 4);
  await other.close();
});

test('a photo to embed can be saved as the JPEG that the HTML names', async ({ page, site }) => {
  const play = await PlayPage.open(page, site);
  await play.usePhoto();
  await play.press('Share');
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeHidden();
  await page.getByText('Embed this').click();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    play.press('Save photo.jpg'),
  ]);
  await expect(page.locator('#embed')).toHaveValue(
    new RegExp(`src="${download.suggestedFilename()}"`),
  );
  expect([...readFileSync(await download.path()).subarray(0, 3)]).toEqual([0xff, 0xd8, 0xff]);
});

test('only the framed part of a photo is saved to embed', async ({ page, site, host }) => {
  const play = await PlayPage.open(page, site);
  await play.usePhoto(mapPicture({ width: 1600, height: 400 }));
  await play.press('Share');
  await page.getByText('Embed this').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    play.press('Save photo.jpg'),
  ]);
  host.files['/photo.jpg'] = readFileSync(await download.path());
  host.files['/blog.html'] = await page.locator('#embed').inputValue();
  expect(host.files['/blog.html']).not.toContain('crop');
  await page.goto(`${host.url}/blog.html`);
  await (await play.game.reaches('playing')).expectDrawn([0.375, 0, 0.25, 1]);
});

test('the HTML to embed works on another site, from a host that sends no CORS headers', async ({
  page,
  site,
  host,
}) => {
  await withoutCors(page, site);
  const play = await PlayPage.open(page, site);
  await play.choose('Swap neighbours', 'Medium', 'Space');
  await play.press('Share');
  await page.getByText('Embed this').click();
  await play.press('Copy HTML');
  await expectAccessible(page);
  host.files['/blog.html'] = await clipboard(page);
  await page.goto(`${host.url}/blog.html`);
  const game = await new Puzzle(page.locator('pintu-game')).reaches('playing');
  expect(await game.state()).toMatchObject({ rule: 'adjacent', size: '4x4' });
  await expect(game.element).toHaveAttribute('src', `${site}pictures/space.svg`);
  await expect(game.part('peek')).toBeVisible();
});
