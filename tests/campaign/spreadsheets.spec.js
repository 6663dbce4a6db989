// Coupons from spreadsheets, by way of the set-up page and of `check`.

import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { editDraft, prize } from '../support/campaign.js';
import { onBothDatabases, test } from '../support/campaign-fixtures.js';
import { press, signIn } from '../support/campaign-pages.js';
import { expect } from '../support/fixtures.js';
import { writeWorkbook } from '../support/workbook.js';

const WORKBOOK = readFileSync(
  new URL('../../crates/pintu-campaign/tests/library/workbooks/cards.xlsx', import.meta.url),
);
const COLUMNS = ['Card', 'PIN'];

/** A campaign whose one prize has these cards. */
function serveCards(campaign, rows) {
  campaign.add('cards.csv', `Card,PIN\n${rows}`);
  const coupons = 'coupons = { file = "cards.csv", columns = ["Card", "PIN"] }';
  const tables = `[[prizes]]\nname = "Card"\nodds = 1\n${coupons}`;
  return campaign.write(tables).serve();
}

async function upload(admin, name, contents, keys = {}) {
  const { name: file } = await admin('draft/upload/coupons', Buffer.from(contents));
  return { file, uploaded_as: name, columns: COLUMNS, ...keys };
}

const mistakesOf = ({ notes }) => notes.filter((note) => note.is_mistake);
const nextCoupon = async (server) => (await server.play()).prize?.coupon;

onBothDatabases(() => {
  test('a workbook that is uploaded again gives no row that was given under its former reading', async ({
    campaign,
  }) => {
    const server = await serveCards(campaign, '7301,58\n7302,6\n7303,1234\n7304,907');
    const admin = await server.admin();
    expect([await nextCoupon(server), await nextCoupon(server)]).toEqual(['7301 58', '7302 6']);
    const batches = [await upload(admin, 'cards.xlsx', WORKBOOK, { sheet: 'Cards' })];
    const edit = (keeps_coupons) =>
      editDraft(admin, ({ prizes }) => Object.assign(prizes[0], { batches, keeps_coupons }));
    expect((await edit(true)).coupons).toEqual([{ kept: 2, added: 1, repeats: 3 }]);
    const replaced = await edit(false);
    expect(replaced.coupons).toEqual([{ kept: 0, added: 3, repeats: 1 }]);
    expect(await nextCoupon(server)).toBe('7303 1234');
    await replaced.publish();
    for (const coupon of ['GC007304 0907', 'GC007305 0011', undefined])
      expect(await nextCoupon(server)).toBe(coupon);
  });

  test('no coupon goes twice or is lost when a list is replaced while people win', async ({
    campaign,
  }) => {
    const rows = (count) => Array.from({ length: count }, (_, at) => `C${at},7`).join('\n');
    const server = await serveCards(campaign, rows(5000));
    const admin = await server.admin();
    const batches = [await upload(admin, 'all.csv', `Card,PIN\n${rows(20_050)}`)];
    const draft = await editDraft(admin, ({ prizes }) =>
      Object.assign(prizes[0], { batches, keeps_coupons: false }),
    );
    const won = [];
    let revision;
    draft.publish().then((number) => {
      revision = number;
    });
    while (!revision) won.push(await nextCoupon(server));
    won.push(await nextCoupon(server));
    expect([revision, won]).toEqual([2, won.map((_, at) => `C${at} 7`)]);
    expect(campaign.sql('SELECT COUNT(*) FROM coupons')).toBe(`${20_050 - won.length}`);
  });
});

test('a won card whose PIN has lost its zeros is refused, and overlapping files are named', async ({
  campaign,
}) => {
  const server = await serveCards(campaign, 'A1,0042\nA2,0043');
  const admin = await server.admin();
  await server.play();
  const review = (...files) =>
    editDraft(admin, async ({ prizes }) => {
      prizes[0].batches = await Promise.all(files.map((file) => upload(admin, ...file)));
    });
  const damaged = ['saved.csv', 'Card,PIN\nA3,44\nA1,42'];
  const refused = await review(damaged);
  expect(mistakesOf(refused)).toMatchObject([
    { key: 'coupons', cause: { kind: 'known_first', values: { file: 'saved.csv', line: '3' } } },
  ]);
  expect((await refused.publish()).reason).toBe('bad_request');
  expect(mistakesOf(await review([...damaged, { first_column_repeats: true }]))).toEqual([]);

  const values = { file: 'june.csv', line: '3', other: 'may.csv', otherLine: '2' };
  for (const keys of [{}, { columns: ['Card'] }]) {
    const files = [
      ['may.csv', 'Card,PIN\nB1,1', keys],
      ['june.csv', 'Card,PIN\nB2,2\nB1,1'],
    ];
    expect(mistakesOf(await review(...files))).toMatchObject([
      { cause: { kind: 'in_two_files', values } },
    ]);
  }
});

const checker =
  (campaign) =>
  (contents, column = 'PIN') => {
    campaign.add('codes.xlsx', contents);
    const coupons = `coupons = { file = "codes.xlsx", columns = ["${column}"] }`;
    campaign.write(prize('Card', 1, 1, coupons));
    const { stdout, stderr } = campaign.run('check', 'campaign.toml');
    return stdout + stderr;
  };

test('a number that a conditional format may display differently is refused', ({ campaign }) => {
  const check = checker(campaign);
  const cards = (rule) => writeWorkbook({ Cards: [COLUMNS, ['A1', 1234], ['A2', 58], rule] });
  const rule = (ranges, style) =>
    `<conditionalFormatting sqref="${ranges}"><cfRule type="expression" dxfId="${style}" priority="1">
    <formula>TRUE</formula></cfRule></conditionalFormatting>`;
  const newerRule = `<extLst><ext xmlns:x14="x14" xmlns:xm="xm"><x14:conditionalFormatting><x14:cfRule><xm:f>TRUE</xm:f>
    <x14:dxf><numFmt numFmtId="165" formatCode="0000"/></x14:dxf></x14:cfRule>
    <xm:sqref>A3:B3</xm:sqref></x14:conditionalFormatting></ext></extLst>`;
  for (const padding of [rule('D1 A3:B1048576', 1), newerRule]) {
    expect(check(cards(padding))).toContain('the format of cell B3');
    expect(check(cards(padding), 'Card')).toContain('from A1 to A2');
  }
  for (const harmless of [rule('A1:B9', 0), rule('C1:C9', 1)])
    expect(check(cards(harmless))).toContain('from 1234 to 58');
});

test('a formula that was never calculated is refused where it is used, as are other kinds of file', async ({
  campaign,
}) => {
  const check = checker(campaign);
  const cards = (xml, settings) =>
    writeWorkbook({ Cards: [COLUMNS, ['A1', { xml }]] }, {}, settings);
  for (const workbook of [
    cards('<f>6*7</f><v>0</v>', '<calcPr fullCalcOnLoad="1"/>'),
    cards('<f>6*7</f><v/>'),
    cards('<f>6*7</f>'),
  ]) {
    expect(check(workbook)).toContain('the formula in cell B2 has not been calculated');
    expect(check(workbook, 'Card')).toContain('from A1 to A1');
  }
  expect(check(cards('<f>6*7</f><v>42</v>'))).toContain('from 42 to 42');

  const openDocument = zipSync({ 'content.xml': strToU8('<document-content/>') });
  for (const other of [openDocument, Buffer.from('d0cf11e0a1b11ae1', 'hex')])
    expect(check(other)).toContain('save it as .xlsx');
});

test('the dialog offers the sheets, asks about repeats, and keeps its encoding', async ({
  page,
  campaign,
}) => {
  const server = await campaign.write(prize('Tea', 2, 1)).serve();
  await signIn(page, `${server.url}admin/#setup`, 'admin');
  await page.getByRole('radio', { name: 'As a coupon' }).check();
  const dialog = page.getByRole('dialog');
  const choose = (name, buffer) =>
    page
      .locator('input[id$=-coupons]')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  const tick = async (...names) => {
    for (const name of names) await dialog.getByRole('checkbox', { name }).check();
  };

  await choose('cards.xlsx', WORKBOOK);
  await dialog.locator('[name=sheet]').selectOption('Cards');
  await tick('Card', 'PIN');
  await expect(dialog.locator('.sample').first()).toHaveText(/Card: GC007301PIN: 0058$/);
  await expect(dialog).toContainText('Hidden rows are left out: 1.');
  await expect(dialog.locator('#sheet')).not.toContainText('GC007302');
  await press(dialog, 'Use these');
  await expect(page.getByText('New coupons: 4.')).toBeVisible();

  await choose('cards.xlsx', WORKBOOK);
  await dialog.locator('[name=sheet]').selectOption('Merged');
  await tick('Season', 'Code');
  await expect(dialog.locator('.mistake')).toContainText('Spring in cards.xlsx (Merged) is also');
  await tick('Different coupons can have the same first column');
  await press(dialog, 'Use these');
  await expect(page.getByText('New coupons: 8.')).toBeVisible();

  // 卡号,卡密 in GB18030.
  const chinese = (row) => Buffer.from(`\xbf\xa8\xba\xc5,\xbf\xa8\xc3\xdc\n${row}`, 'latin1');
  await choose('first.csv', chinese('Z1,1'));
  await dialog.getByLabel('Encoding').selectOption('gb18030');
  await tick('卡号');
  await press(dialog, 'Use these');
  await expect(page.getByText('New coupons: 9.')).toBeVisible();
  await choose('second.csv', chinese('Z2,2'));
  await expect(dialog.locator('#sheet')).toHaveText('卡号卡密Z22');
});
