// The closing draw can be checked by anyone, and changed by nobody.

import { editDraft, prize } from '../support/campaign.js';
import { onBothDatabases, test, times } from '../support/campaign-fixtures.js';
import {
  HOUR,
  inHours,
  listOf,
  rankByTheDocs,
  sealList,
  serveLater,
  writeDraw,
} from '../support/closing-draw.js';
import { expect } from '../support/fixtures.js';

async function playAll(campaign, server, count) {
  const plays = campaign.entryCodes(count).map(async (code) => {
    const attempt = await server.start(undefined, code);
    return { ...attempt, ...(await server.finish(attempt)) };
  });
  return Promise.all(plays);
}

const drawn = async (server) =>
  (await server.ask('v1/draw')).winners.map(({ ticket, prize }) => [ticket, prize]);

async function refusalsOf(server, change) {
  const admin = await server.admin();
  const { notes } = await editDraft(admin, change);
  await admin('draft/discard', { version: (await admin('draft')).version });
  return notes.filter((note) => note.is_mistake).map(({ cause }) => cause.kind);
}

const setting =
  (changes) =>
  ({ fields }) =>
    Object.assign(fields, changes);

onBothDatabases(() => {
  test('the winners are those that the docs work out, and a forfeit passes on', async ({
    campaign,
  }) => {
    const first = await writeDraw(campaign, prize('Tea', 100, 1)).serve();
    const plays = await playAll(campaign, first, 20);
    expect((await first.finish(plays[0])).ticket).toBe(plays[0].ticket);
    expect(await first.ask('v1/draw')).toMatchObject({
      list_sha256: null,
      numbers: null,
      winners: [],
    });
    expect((await first.ask('v1/draw/tickets.txt')).status).toBe(404);
    await first.stop();

    const sealing = await serveLater(campaign, 2);
    const [list, { list_sha256 }] = [await listOf(sealing), await sealing.ask('v1/draw')];
    expect(list).toBe(
      plays
        .map(({ ticket }) => `${ticket}\n`)
        .sort()
        .join(''),
    );
    expect((await (await sealing.admin())('draw', { numbers: '1' })).detail).toContain(
      'not known until',
    );
    await sealing.stop();

    const servers = [await serveLater(campaign, 4), await serveLater(campaign, 4)];
    const admins = await times(2, (at) => servers[at].admin());
    const answers = await times(6, (at) => admins[at % 2]('draw', { numbers: '１７，03、 11' }));
    expect(answers.filter((it) => it.reason !== 'conflict')).toEqual(['3 11 17']);
    const [server, { hash, ranking }] = [servers[0], rankByTheDocs(campaign, list, '17 03 11')];
    expect(hash).toBe(list_sha256);
    expect(await drawn(server)).toEqual([
      [ranking[0], 'Phone'],
      [ranking[1], 'Teapot'],
      [ranking[2], 'Teapot'],
    ]);

    const prizesOf = async (ticket) =>
      (await server.ask('internal/me', plays.find((it) => it.ticket === ticket).token)).prizes;
    const phoneOf = async (ticket) =>
      (await prizesOf(ticket)).find(({ name }) => name === 'Phone').claim_code;
    expect((await prizesOf(ranking[0])).map(({ name }) => name).sort()).toEqual(['Phone', 'Tea']);
    await admins[1]('award', { code: await phoneOf(ranking[0]), action: 'void' });
    expect(await drawn(server)).toEqual([
      [ranking[1], 'Teapot'],
      [ranking[2], 'Teapot'],
      [ranking[3], 'Phone'],
    ]);
    expect((await server.ask('v1/draw')).forfeited).toEqual([
      { place: 1, ticket: ranking[0], prize: 'Phone' },
    ]);
    const code = await phoneOf(ranking[3]);
    expect(
      (await server.ask('internal/claims/redeem', await server.signIn('staff'), { code })).status,
    ).toBe(200);
    expect(await listOf(servers[1])).toBe(list);
    const { days } = await server.overview();
    expect(
      ['plays', 'finishes', 'wins'].map((name) => days.reduce((sum, day) => sum + day[name], 0)),
    ).toEqual([20, 20, 23]);
  });

  test('a banned player’s ticket forfeits at once, and takes no coupon', async ({
    campaign,
    page,
  }) => {
    campaign.add('codes.txt', 'A1');
    const card =
      '[[closing_draw.prizes]]\nname = "Card"\nstock = 1\ncoupons = { file = "codes.txt", heading = false }';
    const first = await writeDraw(campaign, '', card).serve();
    const plays = await playAll(campaign, first, 9);
    await first.stop();
    const { ranking } = rankByTheDocs(campaign, await sealList(campaign), '7');

    const server = await serveLater(campaign, 4);
    const admin = await server.admin();
    const playAt = (place) => plays.find(({ ticket }) => ticket === ranking[place - 1]);
    const prizesAt = async (place) => (await server.ask('internal/me', playAt(place).token)).prizes;
    for (const place of [1, 4, 5, 9]) {
      const player = campaign.sql(`SELECT player FROM attempts WHERE id = '${playAt(place).id}'`);
      await admin('sanction', { player, action: 'ban' });
    }
    await admin('draw', { numbers: '7' });
    const places = (all) => all.map(({ place, prize }) => `${place} ${prize}`);
    const { winners, forfeited } = await server.ask('v1/draw');
    expect(places(forfeited)).toEqual(['1 Phone', '4 Card', '5 Phone']);
    expect(places(winners)).toEqual(['2 Teapot', '3 Teapot', '6 Card', '7 Phone']);
    expect(await prizesAt(4)).toEqual([]);
    expect(await prizesAt(6)).toMatchObject([{ coupon: { code: 'A1' } }]);

    await admin('award', { code: (await prizesAt(2))[0].claim_code, action: 'void' });
    expect((await drawn(server)).at(-1)).toEqual([ranking[7], 'Teapot']);
    await page.goto(`${server.url}draw/`);
    await page.getByRole('button', { name: 'Work it out on this device' }).click();
    await expect(page.getByText('worked out the same winners')).toBeVisible();
  });

  test('a finish after the closing earns no ticket, though a pause let it in', async ({
    campaign,
  }) => {
    const first = await writeDraw(campaign, '[limits]\nseconds_per_attempt = 99999').serve();
    const [[early], late] = [
      await playAll(campaign, first, 1),
      await first.start(undefined, campaign.entryCodes(1)[0]),
    ];
    await (await first.admin())('pause', { paused: true });
    await first.stop();
    const server = await serveLater(campaign, 1.5);
    await (await server.admin())('pause', { paused: false });
    const finish = await server.finish(late);
    expect([finish.status, finish.ticket]).toEqual([200, undefined]);
    expect(await listOf(server)).toBe(`${early.ticket}\n`);
  });
});

test('once the list is sealed nothing changes, and before that no ticket is taken away', async ({
  campaign,
}) => {
  const first = await writeDraw(campaign).serve();
  await playAll(campaign, first, 2);
  const withoutDraw = (form) =>
    Object.assign(form, { prizes: [], fields: { ...form.fields, source: '', at: '' } });
  expect(await refusalsOf(first, withoutDraw)).toEqual(['draw_promised']);
  expect(await refusalsOf(first, setting({ entry_codes: 'false' }))).toEqual(['draw_open_to_all']);
  expect(await refusalsOf(first, setting({ at: inHours(0.5) }))).toEqual(['draw_first']);
  await first.stop();
  const server = await serveLater(campaign, 2);
  await listOf(server);
  const changes = [
    withoutDraw,
    setting({ source: 'Another lottery' }),
    setting({ at: inHours(9) }),
    setting({ closes: inHours(2.5) }),
    ({ prizes }) => prizes.reverse(),
    ({ prizes }) => prizes.pop(),
    ({ prizes }) => Object.assign(prizes[0].fields, { stock: '2' }),
  ];
  for (const change of changes)
    expect(await refusalsOf(server, change), `${change}`).toEqual(['draw_sealed']);
  expect(await refusalsOf(server, setting({ title: 'Thank you' }))).toEqual([]);
});

test('a list that was sealed too late needs a new, later source', async ({ campaign }) => {
  const first = await writeDraw(campaign).serve();
  const [{ ticket }] = await playAll(campaign, first, 1);
  await first.stop();
  const server = await serveLater(campaign, 4);
  const admin = await server.admin();
  expect((await admin('draw', { numbers: '7' })).detail).toContain('new, later source');
  expect(await refusalsOf(server, setting({ at: inHours(3.5) }))).toEqual(['draw_late']);
  expect(await refusalsOf(server, setting({ at: inHours(6) }))).toEqual(['draw_late']);
  await (await editDraft(admin, setting({ source: 'The next lottery', at: inHours(6) }))).publish();
  await server.stop();

  Object.assign(campaign.env, campaign.clock(7 * HOUR).env);
  expect(campaign.run('draw', '--numbers', '3.5').stderr).toContain('whole numbers');
  expect(campaign.run('draw', '--numbers', '11, 03').stdout).toBe(
    `The numbers are 3 11.\n${ticket} wins Phone\n`,
  );
  expect(campaign.run('draw', '--numbers', '4').stderr).toContain('made already');
});

test('every new key goes through an export and back', async ({ campaign }) => {
  const leads = '[leads]\nask_email = true\nquestions = ["A?", "B?"]\nmarketing_consent = "Yes"';
  const server = await writeDraw(campaign, `${leads}\n${prize('Tea', 5, 0.5)}`).serve();
  const admin = await server.admin();
  const edit = ({ fields }) =>
    Object.assign(fields, {
      embed_origins: 'https://A.example/page\nhttps://b.example',
      phone_country: 'CN',
      daily_pictures: fields.picture,
    });
  await (await editDraft(admin, edit)).publish();
  const { form: before } = await admin('draft');
  await server.stop();
  expect(campaign.run('export', 'campaign.toml', '-o', 'out').status).toBe(0);
  const again = await campaign.serve({
    file: 'out/campaign.toml',
    words: ['--database', 'sqlite:campaign.db'],
  });
  const { form: after } = await (await again.admin())('draft');
  const pictures = { picture: expect.any(String), daily_pictures: expect.any(String) };
  // An exported picture has been framed already.
  expect(after).toEqual({ ...before, fields: { ...before.fields, ...pictures, fit: undefined } });
  expect(after.fields.embed_origins).toBe('https://a.example\nhttps://b.example');
});

test('after a restore the same numbers give the same winners, and a spare coupon passes on', async ({
  campaign,
}) => {
  campaign.add('codes.txt', 'A1\nA2');
  const card =
    '[[closing_draw.prizes]]\nname = "Card"\nstock = 1\ncoupons = { file = "codes.txt", heading = false }';
  const first = await writeDraw(campaign, '', card).serve();
  await playAll(campaign, first, 6);
  await first.stop();
  await sealList(campaign);
  Object.assign(campaign.env, campaign.clock(4 * HOUR).env);
  campaign.run('backup', '-o', 'sealed.db');
  const { stdout: winners } = campaign.run('draw', '--numbers', '5');
  expect(winners).toContain('wins Card');
  campaign.run('restore', 'sealed.db');
  expect(campaign.run('resume', '--set-aside').status).toBe(0);
  expect(campaign.run('draw', '--numbers', '5').stdout).toBe(winners);

  const server = await campaign.serve();
  const code = campaign.sql("SELECT claim_code FROM awards WHERE coupon = 'A1'");
  await (await server.admin())('award', { code, action: 'void' });
  expect((await server.ask('v1/draw')).winners.at(-1)).toMatchObject({ place: 5, prize: 'Card' });
});

test('a finish from when anyone could play earns no ticket', async ({ campaign }) => {
  const free = await campaign.write('').serve();
  const [{ token }, open] = [await free.start(), await free.start()];
  await free.play(token);
  await free.stop();
  const first = await writeDraw(campaign).serve();
  expect((await first.finish(open)).ticket).toBeUndefined();
  const { ticket } = await first.play(token, campaign.entryCodes(1)[0]);
  expect((await first.ask('internal/me', token)).draw_tickets).toEqual([ticket]);
  await first.stop();
  expect(await listOf(await serveLater(campaign, 2))).toBe(`${ticket}\n`);
});
