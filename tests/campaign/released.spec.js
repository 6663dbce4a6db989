// What a release wrote must open in every later one. The samples in `samples` never change.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN_ENV, editDraft, prize } from '../support/campaign.js';
import { onBothDatabases, test } from '../support/campaign-fixtures.js';
import { HOUR, listOf } from '../support/closing-draw.js';
import { expect } from '../support/fixtures.js';
import { signInByCode } from '../support/providers.js';
import { readWorkbook } from '../support/workbook.js';

/** Puts a version's files in the folder, and its tables in the database. */
function useSample(campaign, version = 1, isUpgraded = true) {
  cpSync(new URL(`../samples/version-${version}/campaign`, import.meta.url), campaign.folder, {
    recursive: true,
  });
  const read = (name) => readFileSync(join(campaign.folder, name), 'utf8');
  const dump = read('campaign.sql');
  // The two databases have the same tables, but write bytes differently.
  const forPostgres = dump.replace(/^PRAGMA.*/, '').replaceAll(",X'", ",'\\x");
  campaign.sql(campaign.env.PINTU_DATABASE ? forPostgres : dump);
  if (version === 1 && isUpgraded) expect(campaign.run('upgrade', 'campaign.toml').status).toBe(0);
  return JSON.parse(read('player.json'));
}

async function expectCarriesOn(server, { token, id, won }) {
  expect(await server.finish({ token, id }, '')).toEqual(won);
  expect(await server.ask('internal/me', token)).toMatchObject({
    nickname: '小明',
    contact: '010-1234',
  });
  expect((await server.start(token)).reason).toBe('no_attempts_left');
  const { days, prizes } = await server.overview();
  expect([days, prizes]).toMatchObject([
    [{ players: 1, plays: 1, finishes: 1, wins: 1 }],
    [{ won: 1, stock: 2 }],
  ]);
  expect((await server.play()).prize.coupon).toBe('002');
}

const VERSION = 'SELECT MAX(version) FROM migrations';

onBothDatabases(() => {
  test('a file, a database and a token of version 1 carry on', async ({ campaign }) => {
    const player = useSample(campaign, 1, false);
    for (const { stderr } of [campaign.failToServe(), campaign.run('check', 'campaign.toml')])
      expect(stderr).toContain('pintu-campaign upgrade');
    expect(campaign.run('upgrade', 'campaign.toml').status).toBe(0);
    campaign.sql('UPDATE attempts SET flagged_at = started_at');
    const file = readFileSync(join(campaign.folder, 'campaign.toml'), 'utf8');
    campaign.add('campaign.toml', file.replace('Asia/Shanghai', 'UTC'));
    expect(campaign.failToServe().stderr).toContain('time_zone: cannot change');
    expect(campaign.run('serve', '--port', '0').stderr).toContain('serve its file once');
    campaign.add('campaign.toml', file);
    expect([campaign.run('check', 'campaign.toml').status, campaign.sql(VERSION)]).toEqual([
      0,
      '1',
    ]);
    const server = await campaign.serve();
    await expectCarriesOn(server, player);
    // Version 1 ranked a finish that was too fast, and asked winners for their details.
    expect((await server.ask('v1/leaderboard')).entries).toMatchObject([{ nickname: '小明' }]);
    expect((await server.ask('internal/me', player.token)).is_under_review).toBe(false);
    expect((await server.ask('internal/campaign')).ask_contact).toBe(true);
  });

  test('a file, a database, a draft and the tokens of version 2 carry on', async ({ campaign }) => {
    const { token, id, won, phone, cursor } = useSample(campaign, 2);
    const key = 'a key that is long enough to be taken';
    const server = await campaign.serve({ env: { ...ADMIN_ENV, PINTU_API_KEY: key } });
    await expect.poll(() => server.log).toContain('this file is revision 1');
    expect(await server.ask('internal/campaign')).toMatchObject({
      revision: 2,
      terms: 'From the browser.',
    });
    const picture = (await (await fetch(server.url)).text()).match(/pictures\/[\w-]+\.jpg/)[0];
    expect((await fetch(server.url + picture)).headers.get('content-type')).toBe('image/jpeg');
    expect(await server.finish({ token, id }, '')).toEqual(won);
    expect((await server.ask('internal/me', token)).prizes).toMatchObject([
      { way: 'post', address: { recipient: '收件人', phone: '010-1234', address: '1 Road' } },
      {
        claim_by: Date.parse('2999-03-02T00:00+08:00'),
        coupon: { parts: [{ value: 'A1' }, { value: '001' }] },
      },
    ]);
    await server.ask('internal/claims/redeem', phone, { code: won.prize.claim_code });
    expect((await server.ask(`v1/awards?after=${cursor}`, key)).events).toMatchObject([
      { type: 'redemption', shop: '北店', coupon: 'A1 001' },
    ]);
    const account = { role: 'admin', name: '店长', password: 'a long password' };
    const session = (await server.ask('internal/sign-in', '', account)).token;
    expect((await server.ask('internal/admin/overview', session)).channels[0]).toMatchObject({
      name: 'poster',
      players: 1,
      wins: 2,
      redemptions: 1,
    });
    await (await editDraft(await server.admin(), () => {})).publish();
    for (const coupon of ['A2 002', 'B1']) expect((await server.play()).prize.coupon).toBe(coupon);
  });

  test('the sign-ins, entry codes, leads and tickets of 0.3.0 carry on', async ({
    campaign,
    database,
    mail,
  }) => {
    cpSync(new URL('../samples/version-3/campaign', import.meta.url), campaign.folder, {
      recursive: true,
    });
    const read = (name) =>
      readFileSync(join(campaign.folder, database.toLowerCase(), name), 'utf8');
    campaign.sql(read('campaign.sql'));
    const { at, token, id, won, spent, unspent } = JSON.parse(read('player.json'));
    const serveAfter = (hours) => {
      const ahead = Math.round((Date.parse(at) - Date.now()) / 1000) + hours * HOUR;
      return campaign.serve({ env: { ...mail.env, ...campaign.clock(ahead).env } });
    };
    const server = await serveAfter(1);
    expect(await server.finish({ token, id }, '')).toEqual(won);
    const again = await signInByCode(server, mail, 'Li@example.com');
    expect((await server.ask('internal/me', again)).prizes).toMatchObject([{ name: '奶茶' }]);
    expect((await server.start(again, spent)).reason).toBe('entry_code_used');
    const second = await server.play(again, unspent);
    const workbook = JSON.stringify(readWorkbook(await (await server.admin())('winners.xlsx', {})));
    for (const kept of ['李华', '乌龙', '我同意接收优惠信息']) expect(workbook).toContain(kept);
    await server.stop();

    const list = await listOf(await serveAfter(30));
    expect(list.trim().split('\n')).toEqual([won.ticket, second.ticket].sort());
  });

  test('a backup leaves an older database as it is, and the copy can be served', async ({
    campaign,
    postgres,
  }) => {
    const player = useSample(campaign);
    for (const copy of ['sqlite:copy.db', postgres.createDatabase()]) {
      expect(campaign.run('backup', 'campaign.toml', '-o', copy).status).toBe(0);
      expect(campaign.sql(VERSION)).toBe('1');
      const server = await campaign.serve({ words: ['--no-rate-limit', '--database', copy] });
      await (await server.admin())('copy', { choice: 'nothing_lost' });
      await expectCarriesOn(server, player);
    }
  });

  for (const version of [1, 2]) {
    test(`a backup that version ${version} took is restored, and waits`, async ({ campaign }) => {
      const { token, id, won } = useSample(campaign, version);
      // Its backups had the same tables as the original, and no mark.
      const input = readFileSync(join(campaign.folder, 'campaign.sql'));
      execFileSync('sqlite3', ['old.db'], { cwd: campaign.folder, input });
      expect(campaign.run('restore', 'old.db').status).toBe(0);
      const server = await campaign.serve();
      expect((await server.overview()).copy).toEqual({
        kind: 'backup',
        taken_at: expect.any(Number),
      });
      expect((await server.start()).reason).toBe('paused');
      expect(await server.finish({ token, id }, '')).toEqual(won);
    });
  }

  test('an outage that a wrong clock put in the future is forgotten', async ({ campaign }) => {
    useSample(campaign, 2);
    const [now, later] = [Date.now(), Date.now() + 3_600_000];
    campaign.sql(
      `INSERT INTO stoppages VALUES (${now}, ${later}, 'outage'); UPDATE campaign SET heartbeat_at = ${later}`,
    );
    const server = await campaign.serve();
    const { token } = await server.start();
    const left = async () => (await server.ask('internal/me', token)).attempt.left_ms;
    await expect.poll(left).toBeLessThan((await left()) - 300);
  });

  test('a migration that fails at its last step leaves nothing half done', async ({ campaign }) => {
    const player = useSample(campaign);
    campaign.sql('CREATE TABLE daily_wins (in_the_way TEXT)');
    expect(campaign.failToServe().stderr).toContain('daily_wins');
    expect(
      campaign.sql(`${VERSION}; SELECT COUNT(*) FROM settings; SELECT prize FROM awards`),
    ).toBe('1\n3\n咖啡券');
    campaign.sql('DROP TABLE daily_wins');
    await expectCarriesOn(await campaign.serve(), player);
  });

  test('a database from a later release is left alone', async ({ campaign, database }) => {
    await (await campaign.write('').serve()).stop();
    campaign.sql('INSERT INTO migrations (version) VALUES (99)');
    if (database === 'SQLite') campaign.sql('PRAGMA journal_mode = DELETE');
    const contents = () =>
      database === 'SQLite'
        ? readFileSync(join(campaign.folder, 'campaign.db'))
        : campaign.sql('TABLE campaign');
    const before = contents();
    campaign.write('', { title: 'Another' });
    for (const outcome of [
      campaign.failToServe(),
      campaign.run('check', 'campaign.toml'),
      campaign.run('backup', 'campaign.toml', '-o', 'copy.db'),
    ]) {
      expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining('newer') });
    }
    expect(contents()).toEqual(before);
  });
});

test.describe('on PostgreSQL, where a lock can hold a migration up', () => {
  test.use({ database: 'PostgreSQL' });

  test('kill -9 in the middle of a migration loses nothing', async ({ campaign }) => {
    const player = useSample(campaign);
    const options = { cwd: campaign.folder, env: campaign.env };
    const holder = spawn('psql', ['-qAtX', campaign.env.PINTU_DATABASE], options);
    holder.stdin.write("BEGIN; LOCK awards IN ACCESS SHARE MODE; SELECT 'held';\n");
    await once(holder.stdout, 'data');
    const server = spawn(campaign.program, ['serve', 'campaign.toml', '--port', '0'], options);
    await expect
      .poll(() => campaign.sql('SELECT COUNT(*) FROM pg_locks WHERE NOT granted'))
      .toBe('1');
    server.kill('SIGKILL');
    await once(server, 'close');
    holder.stdin.end();
    await once(holder, 'close');
    expect(campaign.sql(VERSION)).toBe('1');
    await expectCarriesOn(await campaign.serve(), player);
  });
});

test('upgrade asks what it cannot know, changes nothing until then, and keeps the old file', ({
  campaign,
}) => {
  campaign.add('codes.csv', 'Status,Key\nused,A0\nnew,A1\n');
  campaign.write(prize('Tea', 1, 1, 'coupons = "codes.csv" # from the shop'), { version: 1 });
  const read = (name) => readFileSync(join(campaign.folder, name), 'utf8');
  const old = read('campaign.toml');
  expect(campaign.run('check', 'campaign.toml').stderr).toContain('pintu-campaign upgrade');
  expect(campaign.failToServe().stderr).toContain('pintu-campaign upgrade');
  expect(campaign.run('upgrade', 'campaign.toml')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--column NAME'),
  });
  expect(read('campaign.toml')).toBe(old);
  for (const _ of ['first', 'again'])
    expect(
      campaign.run('upgrade', 'campaign.toml', '--column', 'Key', '--only', 'Status=new').status,
    ).toBe(0);
  expect(read('campaign.version-1.toml')).toBe(old);
  expect(read('campaign.toml')).toContain(
    'columns = ["Key"], only = { Status = "new" } } # from the shop',
  );
  expect(campaign.run('check', 'campaign.toml').stdout).toContain('A1');
});
