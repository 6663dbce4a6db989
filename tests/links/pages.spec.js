// Links as people use them, in real browsers. The server has a name, and speaks plain HTTP, as on a
// classroom's network.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchOptions } from '../support/browser.js';
import { expectAccessible } from '../support/fixtures.js';
import { expect, test } from '../support/link-fixtures.js';
import { readQrCode } from '../support/pictures.js';
import { Puzzle } from '../support/puzzle.js';
import { solve } from '../support/solver.js';

test.use({
  launchOptions: { ...launchOptions, args: ['--host-resolver-rules=MAP *.test 127.0.0.1'] },
  viewport: { width: 1280, height: 720 },
});

const named = (url) => url.replace('127.0.0.1', 'pintu.test');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const puzzleOn = (page, status = 'playing') =>
  new Puzzle(page.locator('.puzzle > *, #table > *').first()).reaches(status);
const linkOn = (page) =>
  page.getByRole('textbox', { name: 'Link', exact: true }).last().inputValue();

/** Makes so many joins, or all that are left. */
const joinPieces = (puzzle, count = Number.POSITIVE_INFINITY) =>
  puzzle.element.evaluate((jigsaw, most) => {
    const { size, pieces, groups } = jigsaw.state;
    const cols = Number.parseInt(size, 10);
    for (let piece = 2; piece <= pieces && groups - jigsaw.state.groups < most; piece++) {
      try {
        jigsaw.move(`${piece}-${piece > cols ? piece - cols : piece - 1}`);
      } catch {
        // Those two are joined already.
      }
    }
  }, count);

/** The solution's moves, of which each puts a tile in its place. */
const swapsOf = (state) => solve(state).map(([from, to]) => `${from + 1}-${to + 1}`);

/** A press that comes at once is taken for a double tap. */
async function confirm(page, name, question) {
  await button(page, name).click();
  const dialog = page.getByRole('dialog', { name });
  await expect(dialog).toContainText(question);
  await button(dialog, name).click({ delay: 400 });
}

async function solveSwaps(puzzle) {
  await puzzle.call('move', swapsOf(await puzzle.state()).join(' '));
}

/** Follows the dialog that says what will be uploaded. */
async function agree(page) {
  await expect(page.getByText(/go to pintu.test:\d+, encrypted/)).toBeVisible();
  await button(page, 'Upload and make the link').click();
}

test('a gift goes from the play page to a friend, and its sender sees it solved', async ({
  page,
  hosts,
  server,
  phone,
}) => {
  const requests = [];
  page.on('request', (it) => requests.push(`${it.method()} ${it.url()}`));
  await page.goto(named(server.url));
  await puzzleOn(page);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, 'Send a gift').click();
  await page.getByLabel('Choose a photo').setInputFiles(hosts.photo);
  await button(page, 'Next').click();
  await page.getByLabel('Title').fill('For <b>Mum</b>');
  await page.getByLabel('A message').fill('生日快乐 <img src=x>');
  await button(page, 'Preview').click();
  expect(requests.filter((it) => it.includes('link'))).toEqual([]);
  await button(page, 'Send a link').click();
  await expect(button(page, 'Upload and make the link')).toBeVisible();
  await expectAccessible(page);
  expect(requests.filter((it) => it.startsWith('POST'))).toEqual([]);
  await agree(page);
  const link = await linkOn(page);
  expect(readQrCode(await page.locator('.link-sheet .qr').screenshot())).toBe(link);

  await page.locator('.link-sheet').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText('The link is under Share, in Your links.')).toBeVisible();

  const friend = await phone(link);
  await expect(friend.getByRole('dialog')).toContainText('For <b>Mum</b>');
  const puzzle = await puzzleOn(friend, 'preview');
  await expectAccessible(friend);
  await button(friend, 'Start').click();
  await joinPieces(await puzzle.reaches('playing'), 3);
  await friend.reload();
  expect((await (await puzzleOn(friend)).state()).groups).toBe(9);
  await expect(friend.getByText('生日快乐')).toBeHidden();
  const told = friend.waitForResponse(/solved$/);
  await joinPieces(puzzle);
  await expect(friend.locator('#card .message')).toHaveText('生日快乐 <img src=x>');
  await told;
  await button(friend, 'Play again').click();
  const again = friend.waitForResponse(/parcel$/);
  await friend.reload();
  expect((await (await again).request().sizes()).responseBodySize).toBeLessThan(1000);
  await puzzleOn(friend);
  await button(friend, 'See the card').click();
  await expect(friend.locator('#card .message')).toBeVisible();
  await friend.getByRole('link', { name: 'Make a puzzle of your own' }).click();
  await expect(friend.getByRole('dialog', { name: 'Send a gift' })).toBeVisible();
  await friend.goto(link);

  // A saved copy brings the list back to a browser that has lost it.
  await page.reload();
  await button(page, 'Settings').click();
  const download = page.waitForEvent('download');
  await button(page, 'Save a copy').click();
  const copy = await (await download).path();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, 'Settings').click();
  await page.getByLabel('Open a copy').setInputFiles(copy);
  await expect(page.locator('#backup .outcome')).toContainText('and 1 link');
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await button(page, 'Your links').click();
  await expect(page.locator('.sent li')).toContainText(/For <b>Mum<\/b>Solved · Lasts until/);
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.locator('.sent li')).toHaveCount(0);
  await friend.reload();
  await expect(friend.getByRole('alert')).toContainText('its sender deleted it');
});

test('a link from the command line opens, and a spoilt one says how', async ({ page, server }) => {
  const { url } = server.send(
    '--size',
    '2x2',
    '--rule',
    'swap',
    '--message',
    'Well done',
    '--lang',
    'zh-TW',
  );
  const spoilt = {
    'cut short': url.slice(0, -1),
    'changed on its way': url.slice(0, -1) + (url.endsWith('0') ? '1' : '0'),
    'no such link': url.replace(/p\/\w+/, `p/${'0'.repeat(20)}`),
    'needs a newer': url.replace('#1', '#2'),
  };
  for (const [words, address] of Object.entries(spoilt)) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await page.goto(`${url.replace('#', '/?from=singlemessage#')}。`);
  await button(page, '開始').click();
  const puzzle = await puzzleOn(page);
  await puzzle.win('keys');
  await expect(page.getByText('Well done')).toBeVisible();
});

test('no link is offered that only this computer could open', async ({ page, server }) => {
  await page.goto(server.url);
  await puzzleOn(page);
  await button(page, 'Share').click();
  await button(page, 'Solve together').click();
  await expect(page.locator('.link-sheet')).toContainText('--host 0.0.0.0');
  await expect(button(page, 'Upload and make the link')).toHaveCount(0);
});

test('a static site makes a challenge on its server', async ({
  page,
  hosts,
  server,
  host,
  phone,
}) => {
  const folder = join(hosts.folder, 'site');
  hosts.run('site', '-o', folder, '--server', named(server.url), '--size', '2x2', '--rule', 'swap');
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) host.files[path.slice(folder.length)] = readFileSync(path);
  }
  await page.goto(`${host.url}/index.html`);
  const puzzle = await puzzleOn(page);
  await button(page, /Choose a puzzle/).click();
  await page.getByLabel('Use my photo').setInputFiles(hosts.photo);
  await button(page, 'Play this').click();
  await expect.poll(() => puzzle.element.evaluate((it) => !!it.picture)).toBe(true);
  await (await puzzle.reaches('playing')).win('keys');
  const { code } = await puzzle.state();
  await button(page, 'Challenge').click();
  await button(page, 'Send a link').click();
  await agree(page);

  const friend = await phone(await linkOn(page));
  await expect(friend.getByRole('dialog')).toContainText('To beat:');
  await button(friend, 'Start').click();
  expect((await (await puzzleOn(friend)).state()).code).toBe(code);
});

test('a game under way becomes a table that a friend sees, through a crash and to the end', async ({
  page,
  hosts,
  phone,
}) => {
  const server = await hosts.serve({ words: ['--pieces', '12'] });
  await page.goto(named(server.url));
  await joinPieces(await puzzleOn(page), 2);
  await button(page, 'Share').click();
  await button(page, 'Solve together').click();
  await agree(page);
  await page.waitForURL(/\/p\//);
  const link = await linkOn(page);
  expect(page.url()).toBe(link);
  await button(page, 'Close').click();

  const friend = await phone(link, { viewport: { width: 1280, height: 720 } });
  const [mine, theirs] = [await puzzleOn(page), await puzzleOn(friend)];
  const groupsOf = (puzzle) => expect.poll(async () => (await puzzle.state()).groups);
  const { pieces } = await mine.state();
  await groupsOf(theirs).toBe(pieces - 2);
  await expect(friend.locator('#toast')).toContainText('Drag the pieces together');
  await button(friend, 'Close').click();
  await friend.locator('#faces').click();
  await button(friend, 'Rename').click();
  await friend.getByLabel('Name').fill('<i>Ben</i>');
  await button(friend, 'Save').click();
  await expectAccessible(friend);
  await button(friend, 'Close').click();
  await page.locator('#faces').click();
  await expect(page.locator('.people')).toContainText('<i>Ben</i>');

  // The friend drags a piece away, and the host puts it back.
  const placeOf = async (puzzle) => {
    const { x, y } = await puzzle.call('locate', pieces);
    return [x, y].map(Math.round);
  };
  const [before, from] = [await placeOf(mine), await placeOf(theirs)];
  await friend.mouse.move(...from);
  await friend.mouse.down();
  await friend.mouse.move(from[0] + 45, from[1] + 35, { steps: 4 });
  await expect(mine.part('hand')).toHaveText('<i>Ben</i>');
  await friend.mouse.up();
  await button(page, 'Manage').click();
  await expect(button(page, 'Put their pieces back')).toBeVisible();
  await expect.poll(() => placeOf(mine)).not.toEqual(before);
  await button(page, 'Put their pieces back').click();
  await expect.poll(() => placeOf(mine)).toEqual(before);
  await expect(button(page, 'Put their pieces back')).toBeDisabled();
  await page.keyboard.press('Escape');

  await joinPieces(theirs, 3);
  await groupsOf(mine).toBe(pieces - 5);
  await server.kill();
  await expect(friend.locator('#offline')).toContainText('Reconnecting');
  await hosts.serve({ port: server.port });
  for (const each of [page, friend]) await expect(each.locator('#offline')).toBeEmpty();
  await joinPieces(mine);
  await theirs.reaches('solved');
  await expect(friend.locator('#tally li')).toHaveText([
    `Panda${pieces - 6} joined`,
    '<i>Ben</i>3 joined',
    'Before the invitation2 joined',
  ]);
});

test('a class races two rounds, with a reload, a latecomer and a removal', async ({
  page,
  server,
  phone,
}) => {
  await page.goto(named(server.send('--race', '--size', '3x3', '--rule', 'swap').ownUrl));
  const link = readQrCode(await page.locator('.qr').screenshot());
  expect(link).toMatch(/#1\w{26}$/);
  const enter = async (name) => {
    const racer = await phone(link);
    await racer.getByLabel('Your name').fill(name);
    await button(racer, 'Join').click();
    return racer;
  };
  const ann = await enter('Ann');
  await expect(page.locator('#arrivals bdi')).toHaveText(['Ann']);
  await expectAccessible(page);
  await button(page, 'Start the race').click();
  const annsBoard = await puzzleOn(ann);
  const ben = await enter('Ben');
  const bensBoard = await puzzleOn(ben);
  expect((await bensBoard.state()).board).toBe((await annsBoard.state()).board);
  await expect(annsBoard.part('hint')).toBeHidden();

  await bensBoard.call('move', swapsOf(await bensBoard.state())[0]);
  const { board } = await bensBoard.state();
  await solveSwaps(annsBoard);
  await expect(page.getByText('1 of 2 finished')).toBeVisible();
  await ben.reload();
  expect((await (await puzzleOn(ben)).state()).board).toBe(board);
  await confirm(page, 'End the round', '1 player has not finished');
  await expect(page.locator('#podium bdi')).toHaveText(['Ann', 'Ben']);
  await expect(ann.getByText('Place 1 of 2 in this round')).toBeVisible();
  await expect(ben.getByText('The round ended before you finished.')).toBeVisible();

  await page.getByLabel('Kind of puzzle').selectOption('jigsaw');
  await button(page, 'Next round').click();
  await joinPieces(await puzzleOn(ann), 4);
  await expect(page.locator('.lanes li').first()).toHaveText('Ann36%');
  await ann.reload();
  expect((await (await puzzleOn(ann)).state()).groups).toBe(8);
  await joinPieces(annsBoard);
  await button(page, 'Players').click();
  await button(page, 'Manage').last().click();
  await confirm(page, 'Remove', 'cannot come back');
  await expect(ben.getByRole('alert')).toContainText('removed you');
  await expect(ann.getByText('Overall: place 1, with 200 points')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Overall winners').click();
  await expect(page.locator('#podium li')).toHaveText(['AAnn200 points1']);
});

test('a racer who played offline takes up the board that another tab has left', async ({
  page,
  server,
  phone,
}) => {
  const { url, ownUrl } = server.send('--race', '--size', '4x4', '--rule', 'swap');
  await page.goto(ownUrl);
  const racer = await phone('about:blank');
  let [line, isOffline] = [undefined, false];
  await racer.routeWebSocket(/socket/, (socket) => {
    line = socket;
    return isOffline ? socket.close() : socket.connectToServer();
  });
  await racer.goto(url);
  await racer.getByLabel('Your name').fill('Ann');
  await button(racer, 'Join').click();
  await button(page, 'Start the race').click();
  const first = await puzzleOn(racer);
  isOffline = true;
  await line.close();
  await first.call('move', '1-2');

  const tab = await racer.context().newPage();
  await tab.goto(url);
  const second = await puzzleOn(tab);
  await second.call('move', '3-4');
  const { board } = await second.state();
  await tab.reload();
  await expect.poll(async () => (await second.state().catch(() => ({}))).board).toBe(board);
  await tab.close();
  isOffline = false;
  await expect.poll(async () => (await first.state()).board, { timeout: 15_000 }).toBe(board);
});

test('a page from an older build is told to reload', async ({ page, server }) => {
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/"build":"\w+"/, '"build":"older"'));
    };
  });
  await page.goto(server.send('--together').url);
  await expect(page.getByRole('alert')).toContainText('Pintu has been updated');
  await expect(button(page, 'Reload')).toBeVisible();
});
