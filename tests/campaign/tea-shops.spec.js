// A marketer with no developer does each job in the browser, and a customer plays.

import { readFileSync } from 'node:fs';
import { prize } from '../support/campaign.js';
import { test } from '../support/campaign-fixtures.js';
import {
  acceptQuestions,
  begin,
  openTab,
  press,
  SMALL_PHONE,
  scanDialog,
  signIn,
  wake,
  win,
} from '../support/campaign-pages.js';
import {
  HOUR,
  inHours,
  rankByTheDocs,
  sealList,
  serveLater,
  writeDraw,
} from '../support/closing-draw.js';
import { expect, expectAccessible } from '../support/fixtures.js';
import { mapPicture, readQrCode } from '../support/pictures.js';
import { lastCode } from '../support/providers.js';
import { readWorkbook } from '../support/workbook.js';

test.use(SMALL_PHONE);

async function newCustomer(browser, address, options = {}) {
  const page = await (
    await browser.newContext({
      ...SMALL_PHONE,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    })
  ).newPage();
  await page.clock.install();
  await page.goto(address);
  return page;
}

test('coupons are guarded, codes are printed, and a cup is scanned', async ({
  page,
  browser,
  campaign,
}) => {
  campaign.add('codes.txt', 'A1\nA2');
  const server = await campaign
    .write(prize('Voucher', 2, 1, 'coupons = { file = "codes.txt", heading = false }'))
    .serve();
  acceptQuestions(page);
  await signIn(page, `${server.url}admin/#setup`, 'admin');
  await expect(page.getByRole('link', { name: 'Codes' })).toHaveCount(0);
  await page.getByLabel('Title').fill('Tea House');
  await press(page, 'Publish');
  await press(page, 'Publish now');
  await expect(page.getByLabel('I accept the risk')).toBeFocused();
  await press(page, 'Use entry codes');
  await press(page, 'Publish');
  await press(page, 'Publish now');
  const poster = page.waitForEvent('download');
  await press(page, 'Save a poster');
  expect(readQrCode(readFileSync(await (await poster).path()))).toBe(server.url);
  await press(page, 'Close');

  await openTab(page, 'Shops');
  await page.getByText('Paste a list of shops').click();
  await page
    .getByLabel('One shop on each line')
    .fill('南京路店\n\n 静安店 \t南京西路 1 号\n南京路店\n');
  await press(page, 'Add them');
  await expect(page.locator('#shop-list b')).toHaveText(['南京路店', '静安店']);
  await openTab(page, 'Codes');
  await page.getByLabel('How many codes').fill('30');
  await page.getByLabel('For which shop').selectOption('静安店');
  await press(page, 'Make a batch');
  await expectAccessible(page);
  await press(page, 'Print');
  await expect(page.locator('#sheets svg')).toHaveCount(30);
  for (const format of ['A4', 'Letter'])
    expect(`${await page.pdf({ format })}`.match(/\/Type \/Page\b/g)).toHaveLength(2);
  const address = readQrCode(await page.locator('#sheets .qr').first().screenshot());

  const customer = await newCustomer(browser, address);
  await expect(customer.getByLabel('Entry code')).toHaveValue(address.split('=')[1]);
  expect(customer.url()).toBe(server.url);
  await expectAccessible(customer);
  await win(await begin(customer), 'tap');
  await press(customer.getByRole('dialog'), 'Close');
  await expect(customer.getByLabel('Entry code')).toHaveValue('');
  await customer.goto(address);
  await expect(customer.getByLabel('Entry code')).not.toHaveValue('');
  await press(customer, 'Play again');
  await expect(customer.getByText('That entry code has been used.')).toBeVisible();
  await press(page, 'Back');
  await openTab(page, 'Shops');
  await openTab(page, 'Codes');
  await expect(page.locator('#code-totals td')).toHaveText(['静安店', '30', '1']);
});

test('a customer signs in by mail, gives details, and withdraws consent', async ({
  page,
  campaign,
  mail,
}) => {
  const leads = '[leads]\nask_name = true\nask_email = true\nmarketing_consent = "Send me offers"';
  const server = await campaign.write(leads, { identity: 'email' }).serve(mail);
  await page.clock.install();
  await page.goto(server.url);
  await page.getByLabel('E-mail address').fill('Li@Example.com');
  await press(page, 'Send me a code');
  await expect(page.getByText('A code has been sent to li@example.com.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: /Send another in/ })).toBeDisabled();
  await page.getByLabel('The 6-digit code').fill(lastCode(mail));
  await expectAccessible(page);
  await press(page, 'Sign in');
  await press(page, 'Play');
  const form = page.getByRole('dialog');
  await expect(form.getByRole('textbox')).toHaveCount(1);
  await expect(form.getByLabel('Send me offers')).not.toBeChecked();
  await form.getByLabel('Name').fill('李华');
  await form.getByLabel('Send me offers').check();
  await expectAccessible(page);
  await press(form, 'Play');
  await expect(page.locator('#countdown')).toBeVisible();
  await press(page, 'Withdraw my consent');
  await expect(page.locator('#own-consent')).toContainText('You withdrew it');
});

test('a grand draw is set up and tried from the browser', async ({
  page,
  browser,
  campaign,
  mail,
}) => {
  const server = await campaign.write('', { closes: inHours(1) }).serve(mail);
  await signIn(page, `${server.url}admin/#setup`, 'admin');
  await page.getByText('Grand draw', { exact: true }).click();
  await page.getByLabel('Where the numbers come from').fill('The lottery');
  await page.getByLabel('When they become known').fill('2999-01-01T21:30');
  await press(page, 'Add a prize to the grand draw');
  const card = page.getByRole('group', { name: 'Grand draw prize 1' });
  await card.getByLabel('Name').fill('Phone');
  await card.getByLabel('How many').fill('1');
  await expect(page.getByText('A grand draw needs entry codes or a sign-in')).toBeVisible();
  await page.getByRole('radio', { name: 'By e-mail' }).check();
  await page.getByLabel('Each play needs an entry code').check();
  await press(page, 'Try it');

  const tester = await newCustomer(browser, await scanDialog(page));
  await tester.getByLabel('E-mail address').fill('li@example.com');
  await press(tester, 'Send me a code');
  await tester
    .getByLabel('The 6-digit code')
    .fill((await tester.getByText('Your code is').textContent()).match(/\d{6}/)[0]);
  await press(tester, 'Sign in');
  await expect(tester.locator('#status')).toHaveText(
    'Solve the puzzle for a ticket in the grand draw.',
  );
  await press(tester, 'Skip to the draw');
  await expect(tester.locator('#verdict')).toHaveText('You are in the draw!');
  await press(tester.getByRole('dialog'), 'Close');
  await press(tester, 'Make the grand draw now');
  await expect(tester.locator('#mine')).toContainText('Phone');
  await tester.getByRole('link', { name: 'See and check the draw' }).click();
  await expect(tester.locator('#winners li')).toHaveCount(1);
  expect(mail.received).toEqual([]);
  expect((await server.ask('v1/draw')).status).toBe(404);
});

test('the admin makes the draw, and the public page checks and reveals it', async ({
  page,
  campaign,
}) => {
  const first = await writeDraw(campaign).serve();
  for (const code of campaign.entryCodes(8)) await first.play(undefined, code);
  await first.stop();
  const list = await sealList(campaign);
  const server = await serveLater(campaign, 4);
  const asked = acceptQuestions(page);
  await signIn(page, `${server.url}admin/`, 'admin');
  await page.getByLabel('The public numbers').fill('17, 03, 11');
  await press(page, 'Make the draw');
  await expect(page.locator('#grand-draw')).toContainText('The numbers were 3 11 17.');
  expect(asked).toEqual([expect.stringContaining('3 11 17')]);

  const { ranking } = rankByTheDocs(campaign, list, '3 11 17');
  const spaced = ranking.map((ticket) => ticket.match(/..../g).join(' '));
  await page.goto(`${server.url}draw/`);
  await expect(page.locator('#winners .ticket-number')).toHaveText(spaced.slice(0, 3));
  for (const [ticket, fate] of [
    [spaced[0], 'has won: Phone'],
    [ranking[3], 'has not won'],
    [ranking[3].slice(1), 'not in the list'],
  ]) {
    await page.getByLabel('16 digits').fill(ticket);
    await press(page, 'Check');
    await expect(page.locator('#fate')).toContainText(fate);
  }
  await press(page, 'Work it out on this device');
  await expect(page.locator('#recomputed')).toContainText('the same winners');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Show on a big screen' }).click();
  for (const tickets of [spaced.slice(1, 3), [spaced[0]]]) {
    await expect(page.locator('#next')).toBeFocused();
    await page.keyboard.press('Space');
    await expect(page.locator('#reveal .ticket-number')).toHaveText(tickets);
  }

  const honest = await server.ask('v1/draw');
  const [phone, ...teapots] = honest.winners;
  const frauds = [
    { winners: [{ ...phone, ticket: ranking[5] }, ...teapots] },
    { winners: [{ ...phone, prize: 'Teapot' }, { ...teapots[0], prize: 'Phone' }, teapots[1]] },
    { winners: [phone, teapots[0]] },
    { list_sha256: '0'.repeat(64) },
  ];
  for (const fraud of frauds) {
    await page.route('**/v1/draw', (route) => route.fulfill({ json: { ...honest, ...fraud } }));
    await page.goto(`${server.url}draw/`);
    await press(page, 'Work it out on this device');
    await expect(page.locator('#recomputed')).toContainText('does not match');
  }
});

test('a winner of the grand draw is told so, and the admin sees which ticket won', async ({
  page,
  campaign,
}) => {
  const first = await writeDraw(campaign, '[limits]\nattempts_per_day = 4').serve();
  await page.goto(first.url);
  const [code, ...codes] = campaign.entryCodes(4);
  await page.getByLabel('Entry code').fill(code);
  const made = page.waitForResponse(/v1\/players/);
  await press(page, 'Play');
  const { token } = await (await made).json();
  await expect(page.locator('#countdown')).toBeVisible();
  for (const each of [code, ...codes]) await first.play(token, each);
  await first.stop();
  const list = await sealList(campaign);
  const server = await campaign.serve({
    port: new URL(first.url).port,
    env: campaign.clock(4 * HOUR).env,
  });
  const admin = await server.admin();
  await admin('draw', { numbers: '5' });
  const { ranking } = rankByTheDocs(campaign, list, '5');
  const spaced = ranking.map((ticket) => ticket.match(/..../g).join(' '));

  await page.reload();
  await expect(page.locator('#grand-win')).toContainText('Phone');
  for (const [at, fate] of ['Phone', 'Teapot', 'Teapot', 'Has not won'].entries())
    await expect(page.locator('.ticket-numbers')).toContainText(spaced[at] + fate);
  await expectAccessible(page);
  const { winners } = readWorkbook(await admin('winners.xlsx', {}));
  expect(winners.find(([name]) => name === 'Phone').at(-1)).toBe(ranking[0]);
});

test('a renamed channel keeps its link, and a closed shop loses its phones', async ({
  page,
  campaign,
}) => {
  const server = await campaign.write('').serve();
  const admin = await server.admin();
  await admin('channels', { name: 'poster' });
  await admin('shops', { name: 'Old shop' });
  const { token: invitation } = await admin('shops/invite', { shop: 1 });
  page.on('dialog', (question) => question.accept('地铁海报'));
  await signIn(page, `${server.url}admin/#channels`, 'admin');
  await press(page, 'Rename: poster');
  await press(page, 'Link: 地铁海报');
  const { search } = new URL(await scanDialog(page));
  expect(search).toBe('?channel=poster');
  const visit = async () => server.ask(`v1/attempts${search}`, await server.join(), {});
  await visit();
  await press(page, 'Close down: 地铁海报');
  await expect(page.getByRole('button', { name: 'Reopen' })).toBeVisible();
  await visit();
  expect((await server.overview()).channels).toMatchObject([
    { name: '地铁海报', plays: 1 },
    { name: null, plays: 1 },
  ]);

  await page.goto(`${server.url}staff/#enrol=${invitation}`);
  await expect(page.getByText('This phone can now redeem prizes.')).toBeVisible();
  await admin('outlets/close', { kind: 'shop', id: 1, is_closed: true });
  await page.reload();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test("a new day's picture comes at midnight, but never into an attempt", async ({
  page,
  campaign,
}) => {
  campaign.add('second.png', mapPicture({ width: 400, height: 300 }));
  const clock = campaign.clock();
  campaign.write('[limits]\nseconds_per_attempt = 999999', { daily_pictures: ['second.png'] });
  const server = await campaign.serve(clock);
  await page.clock.install();
  await page.goto(server.url);
  const [game, today] = [
    await begin(page),
    async () => (await server.ask('internal/campaign')).picture,
  ];
  const first = await today();
  clock.set(86_400);
  await expect.poll(today).not.toBe(first);
  await wake(page);
  await win(game, 'tap');
  await expect(page.locator('pintu-game')).toHaveAttribute('src', first);
  await press(page.getByRole('dialog'), 'Close');
  await expect(page.locator('pintu-game')).toHaveAttribute('src', await today());
  clock.set(2 * 86_400);
  await expect.poll(today).toBe(first);
});

test("the player's and the staff's pages speak ten languages, and fit a phone in each", async ({
  page,
  campaign,
}) => {
  const server = await writeDraw(campaign, prize('Tea', 5, 0.5)).serve();
  for (const path of ['', 'staff/', 'draw/']) {
    await page.goto(server.url + path);
    const [menu, said] = [page.locator('#language'), new Set()];
    await expect(menu.locator('option')).toHaveCount(10);
    for (const tag of await menu
      .locator('option')
      .evaluateAll((all) => all.map((it) => it.value))) {
      const { texts } = await import(`../../js/pages/campaign/languages/${tag}.ts`);
      await menu.selectOption(tag);
      await expect(menu).toHaveAccessibleName(texts.language);
      await expect(page.locator('html')).toHaveAttribute('dir', tag === 'ar' ? 'rtl' : 'ltr');
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tag).toBe(360);
      said.add(await page.locator('body').innerText());
    }
    expect(said.size).toBe(10);
  }
});
