// Each prize has its way of being claimed, and shops redeem those for the counter.

import { readFileSync } from 'node:fs';
import { PHONE } from '../support/browser.js';
import { ANY_SPEED, editDraft, prize } from '../support/campaign.js';
import { onBothDatabases, test } from '../support/campaign-fixtures.js';
import {
  acceptQuestions,
  begin,
  openTab,
  press,
  scanDialog,
  signIn,
  win,
} from '../support/campaign-pages.js';
import { expect, expectAccessible } from '../support/fixtures.js';
import { readQrCode } from '../support/pictures.js';
import { readWorkbook } from '../support/workbook.js';

test.use({ ...PHONE, deviceScaleFactor: 2, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => page.clock.install());

const ADDRESS = { recipient: 'A', phone: '010-1234', address: 'B', consent: true };

async function winOn(page, server) {
  await page.goto(server.url);
  await win(await begin(page), 'tap');
  await expect(page.getByText('You won!')).toBeVisible();
  return page.getByRole('dialog', { name: 'The draw' });
}

onBothDatabases(() => {
  test('a coupon has a copy button for each part, and no staff code', async ({
    page,
    campaign,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    campaign.add('codes.csv', 'No,PIN\nCARD-1,0042');
    const more =
      'coupons = { file = "codes.csv", columns = ["No", "PIN"] }\ninstructions = "Enter <both>."\nclaim_by = "2999-03-01"';
    const server = await campaign.write(prize('Card', 1, 1, more)).serve();
    const result = await winOn(page, server);
    await expect(result).toContainText('Enter <both>.Use by 1 Mar 2999');
    await expect(page.getByText('Claim code')).toHaveCount(0);
    await expect(page.getByLabel('Phone or email')).toBeHidden();
    await press(result, 'Copy: PIN');
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('0042');
    const code = campaign.sql('SELECT claim_code FROM awards');
    expect(
      (await server.ask('internal/claims/redeem', await server.signIn('staff'), { code })).reason,
    ).toBe('not_claimable');
  });

  test('an address can be corrected until the parcel is sent, and erased afterwards', async ({
    page,
    campaign,
    context,
  }) => {
    const tables = ANY_SPEED + prize('Phone', 2, 1, 'claim = "post"');
    const server = await campaign.write(tables).serve();
    const giveAddress = async (button, address) => {
      await page.getByRole('button', { name: button }).last().click();
      await page.getByLabel('Recipient').fill('=收件人');
      await page.getByLabel('Phone number').fill('013800000000');
      await page.getByRole('textbox', { name: 'Address' }).fill(address);
      await page.getByRole('checkbox').check();
      await expectAccessible(page);
      await press(page, 'Save address');
    };
    await winOn(page, server);
    await giveAddress('Give my address', '1 Wrong Road');
    await expect(page.locator('#tickets')).toContainText('1 Wrong Road');

    const desk = await context.newPage();
    const asked = acceptQuestions(desk);
    await signIn(desk, `${server.url}admin/`, 'admin');
    await desk.getByRole('radio', { name: 'To post' }).check();
    await expect(desk.getByText('1 Wrong Road')).toBeVisible();
    await giveAddress('Correct my address', '2 Right Road\nTown');
    await expect(page.locator('#tickets')).toContainText('2 Right Road, Town');
    await press(desk, 'Mark as sent');
    await expect(desk.getByText('Someone has just changed this')).toBeVisible();
    await expect(desk.getByText('2 Right Road')).toBeVisible();
    await press(desk, 'Mark as sent');
    await expect(desk.getByText('Nothing here.')).toBeVisible();
    await expect(desk.getByText('Someone has just changed this')).toBeHidden();
    await giveAddress('Correct my address', '3 Late Road');
    await expect(page.getByText('has been sent, so its address')).toBeVisible();
    await expect(page.locator('#tickets')).toContainText('Sent at');

    const [other, sent] = [await server.join(), campaign.sql('SELECT claim_code FROM awards')];
    const { claim_code: code } = (await server.play(other)).prize;
    expect(
      (await server.ask('internal/me/address', other, { ...ADDRESS, code: sent })).status,
    ).toBe(404);
    await server.ask('internal/me/address', other, { ...ADDRESS, code });
    const [download] = await Promise.all([
      desk.waitForEvent('download'),
      press(desk, 'Export to Excel'),
    ]);
    const book = readWorkbook(readFileSync(await download.path()));
    expect(book.Winners[1]).toEqual(
      expect.arrayContaining([sent, '=收件人', '013800000000', '2 Right Road, Town']),
    );
    // Those of the win, the posting and the consent.
    expect(book.Winners[1].filter((cell) => /^\d{4}-\d\d-\d\d /.test(cell))).toHaveLength(3);
    expect(book['By shop']).toEqual([
      ['Shop', 'Redemptions'],
      ['By post', 1],
    ]);

    const admin = await server.admin();
    expect((await admin('players', { list: { search: 'right r' }, page: 0 })).rows).toMatchObject([
      { win: { claim_code: sent } },
    ]);
    expect((await admin('erase', { unsent_parcels: 1 })).detail).toContain('not closed');
    await campaign.write(tables, { closes: new Date().toISOString() }).serve();
    expect((await admin('erase', { unsent_parcels: 0 })).reason).toBe('conflict');
    await openTab(desk, 'Access');
    await press(desk, 'Erase everyone’s data');
    await expect(desk.getByText('has been erased')).toBeVisible();
    expect(asked).toEqual([expect.stringContaining('not been sent: 1.')]);
    expect(campaign.sql('SELECT COUNT(*) FROM parcels; SELECT COUNT(*) FROM awards')).toBe('0\n2');
    for (const [path, body] of [
      ['address', { ...ADDRESS, code }],
      ['nickname', { nickname: 'Back' }],
    ]) {
      expect((await server.ask(`internal/me/${path}`, other, body)).reason).toBe('closed');
    }
  });

  test("a shop's phone redeems a saved ticket once, and the admin undoes it and revokes the phone", async ({
    page,
    campaign,
    browser,
  }) => {
    const server = await campaign.write(prize('Mug', 5, 1, 'picture = "map.png"')).serve();
    await press(await winOn(page, server), 'Save as a picture');
    const picture = await page.locator('#keepsake img[src]').getAttribute('src');
    const ticket = readQrCode(Buffer.from(picture.replace('data:image/png;base64,', ''), 'base64'));

    const [desk, north, south] = [
      await browser.newPage(),
      await browser.newPage(),
      await browser.newPage(),
    ];
    acceptQuestions(desk);
    await signIn(desk, `${server.url}admin/#shops`, 'admin');
    for (const [name, phone] of [
      ['北店 <i>', north],
      ['South', south],
    ]) {
      await desk.getByLabel('A new shop').fill(name);
      await press(desk, 'Add shop');
      await desk.getByRole('button', { name: `Enrol a phone: ${name}` }).press('Enter');
      const invitation = await scanDialog(desk);
      await phone.goto(invitation);
      await expect(phone.locator('#subtitle')).toContainText(name);
      await page.goto(invitation);
      await expect(page.getByText('has been used')).toBeVisible();
      await press(page, 'Dismiss');
    }
    for (const phone of [north, south]) await phone.goto(ticket);
    await expect(south.getByText('Valid, and not yet')).toBeVisible();
    await north.getByRole('button', { name: 'Redeem' }).dblclick();
    await expect(north.getByText('Hand it over')).toBeVisible();
    await press(south, 'Redeem');
    await expect(south.locator('#claim')).toContainText(/Already redeemed.*in 北店 <i>/s);

    await openTab(desk, 'Overview');
    await press(desk, 'Undo');
    await expect(desk.getByRole('button', { name: 'Void win' })).toBeVisible();
    await press(south, 'Check');
    await press(south, 'Redeem');
    await expect(south.getByText('Hand it over')).toBeVisible();
    await openTab(desk, 'Shops');
    await expect(desk.locator('#shop-totals td')).toHaveText(['北店 <i>', '0', 'South', '1']);
    await expectAccessible(desk);
    await desk.getByRole('button', { name: 'Revoke' }).last().click();
    await expect(desk.getByText('No phones yet')).toBeVisible();
    await press(south, 'Check');
    await expect(south.getByText('Your sign-in has ended')).toBeVisible();
    await press(north, 'Check');
    await expect(north.locator('#claim')).toContainText('in South');
    await Promise.all([desk, north, south].map((it) => it.close()));
  });

  test('each parcel is on one page of the list, and a double tap sends only one', async ({
    page,
    campaign,
  }) => {
    const tables = ['A', 'B'].map((name) => prize(name, 60, 0.5, 'claim = "post"')).join('');
    const server = await campaign.write(tables).serve();
    const codes = [];
    while (codes.length < 60) {
      const token = await server.join();
      codes.push((await server.play(token)).prize.claim_code);
      await server.ask('internal/me/address', token, { ...ADDRESS, code: codes.at(-1) });
    }
    const admin = await server.admin();
    const pages = await Promise.all(
      [0, 1].map((page) => admin('players', { list: 'parcels', page })),
    );
    expect(pages.flatMap(({ rows }) => rows.map(({ win }) => win.claim_code)).sort()).toEqual(
      codes.sort(),
    );

    await signIn(page, `${server.url}admin/`, 'admin');
    await page.getByRole('radio', { name: 'To post' }).check();
    await page.locator('#more').click();
    const send = page.getByRole('button', { name: 'Mark as sent' });
    await expect(send).toHaveCount(60);
    await send.first().hover();
    // A double click counts as one by its times, however long this test takes between the two.
    await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }));
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await expect(send).toHaveCount(59);
    }
    await expect(page.locator('[aria-busy]')).toHaveCount(0);
    expect(campaign.sql('SELECT COUNT(redeemed_at) FROM awards')).toBe('1');
  });

  test('a void returns the prize to stock, but never its coupon', async ({ campaign }) => {
    campaign.add('codes.txt', 'A1\nA2');
    const tables = prize('Card', 1, 1, 'coupons = { file = "codes.txt", heading = false }');
    const server = await campaign.write(tables).serve();
    const [admin, cheat] = [await server.admin(), await server.join()];
    const winAndVoid = async (token) => {
      const { claim_code: code, coupon } = (await server.play(token)).prize;
      expect((await server.play()).prize).toBeNull();
      await Promise.all([0, 1].map(() => admin('award', { code, action: 'void' })));
      return coupon;
    };
    expect([await winAndVoid(cheat), await winAndVoid()]).toEqual(['A1', 'A2']);
    expect(await server.play()).toMatchObject({ status: 200, prize: null });
    expect((await server.ask('internal/me', cheat)).prizes).toMatchObject([
      { state: 'voided', coupon: null },
    ]);
    expect((await server.overview()).prizes).toMatchObject([{ won: 0, left: 0 }]);

    campaign.add('codes.txt', 'A2\nA1\nA3');
    await campaign.serve();
    expect([(await server.play(cheat)).prize, (await server.play()).prize.coupon]).toEqual([
      null,
      'A3',
    ]);
  });

  test('after its deadline a prize is refused, and lapsed wins go back to stock', async ({
    campaign,
  }) => {
    const write = (more) =>
      campaign.write(
        `${prize('Mug', 3, 1, more)}[consolation]\nname = "Box"\nclaim = "post"\n${more}`,
      );
    const claimBy = (hours) =>
      `claim_by = "${new Date(Date.now() + hours * 3_600_000).toISOString()}"`;
    let server = await write(claimBy(2)).serve();
    const staff = await server.signIn('staff');
    const winners = [];
    for (let count = 0; count < 5; count++) {
      const token = await server.join();
      winners.push({ token, code: (await server.play(token)).prize.claim_code });
    }
    const redeem = async ({ code }) =>
      (await server.ask('internal/claims/redeem', staff, { code })).status;
    const address = async ({ token, code }) =>
      (await server.ask('internal/me/address', token, { ...ADDRESS, code })).status;
    expect([
      await redeem(winners[0]),
      await address(winners[3]),
      await address(winners[1]),
    ]).toEqual([200, 200, 409]);
    // Those who have won keep their date when the prize's is brought forward.
    await server.stop();
    server = await write(claimBy(-1)).serve();
    expect((await server.play()).prize).toBeNull();
    expect((await server.ask('internal/me', winners[1].token)).prizes).toMatchObject([
      { state: 'open' },
    ]);
    expect((await (await server.admin())('players', { list: 'lapsed', page: 0 })).rows).toEqual([]);

    await server.stop();
    server = await campaign.serve({ env: campaign.clock(3 * 3600).env });
    const admin = await server.admin();
    expect([
      await redeem(winners[1]),
      await address(winners[3]),
      await address(winners[4]),
    ]).toEqual([409, 200, 409]);
    expect((await server.play()).prize).toBeNull();
    // A parcel that was claimed in time stays so when its address is erased.
    const { player } = await server.ask('internal/me', winners[3].token);
    await admin('sanction', { player, action: 'erase' });
    const { rows } = await admin('players', { list: 'lapsed', page: 0 });
    expect(rows.map(({ win }) => [win.claim_code, win.state]).sort()).toEqual(
      [1, 2, 4].map((at) => [winners[at].code, 'lapsed']).sort(),
    );
    expect((await admin('award', { code: winners[0].code, action: 'void' })).status).toBe(409);
    await admin('void-lapsed', {});
    expect((await server.overview()).prizes).toMatchObject([{ won: 1, left: 2 }, { won: 1 }]);
  });
});

test('a prize by post cannot have coupons too', async ({ campaign }) => {
  campaign.add('codes.txt', 'A1');
  const server = await campaign
    .write(prize('Card', 1, 1, 'coupons = { file = "codes.txt", heading = false }'))
    .serve();
  const { notes } = await editDraft(await server.admin(), ({ prizes }) =>
    Object.assign(prizes[0].fields, { claim: 'post' }),
  );
  expect(notes).toContainEqual(expect.objectContaining({ key: 'claim', is_mistake: true }));
});

test('a claim code is found in Arabic, Persian and Thai digits', async ({ campaign }) => {
  const server = await campaign.write(prize('Mug', 1, 1)).serve();
  const [{ prize: won }, staff] = [await server.play(), await server.signIn('staff')];
  for (const numberingSystem of ['arab', 'arabext', 'thai']) {
    const code = new Intl.NumberFormat('en', { numberingSystem }).format(won.claim_code);
    expect((await server.ask('internal/claims/look-up', staff, { code })).prize).toBe('Mug');
  }
});
