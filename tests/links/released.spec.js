// What a release stored, and the links that it gave out, must open in every later one.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/link-fixtures.js';
import { Postgres } from '../support/postgres.js';
import { ROOT } from '../support/program.js';

const sample = (name) => readFileSync(join(ROOT, 'tests/samples/version-3/links', name), 'utf8');
const idOf = (link) => link.match(/p\/(\w+)/)[1];

function restore(hosts, change) {
  mkdirSync(dirname(hosts.file), { recursive: true });
  execFileSync('sqlite3', [hosts.file], { input: sample('sqlite/links.sql') + change });
}

const VISIT = `UPDATE links SET visited_at = ${Date.now()};`;

async function expectAsLeft(page, server, database) {
  const { ticket, ...links } = JSON.parse(sample(`${database}/links.json`));
  await page.goto(server.url + links.gift);
  await expect(page.getByRole('dialog')).toContainText('For Mum');

  const player = await server.join(idOf(links.together), { ticket });
  expect((await player.next('table')).holds).toEqual([]);
  expect(await player.next('company')).toMatchObject({
    isLocked: true,
    members: [{ seat: 1, name: '安安', joins: 1, canUndo: false }],
  });

  await page.goto(server.url + links.race);
  await expect(page.locator('#screen .lanes li')).toHaveText(['1Ann100']);
}

test('links of version 1 open, with their rooms as they were left', async ({ page, hosts }) => {
  restore(hosts, VISIT);
  await expectAsLeft(page, await hosts.serve(), 'sqlite');
});

test('so do those that PostgreSQL stored', async ({ page, hosts }) => {
  const postgres = new Postgres();
  try {
    const url = postgres.createDatabase();
    const input = `${sample('postgresql/links.sql')}RESET search_path; ${VISIT}`;
    execFileSync('psql', ['-qX', '-v', 'ON_ERROR_STOP=1', url], { input });
    await expectAsLeft(page, await hosts.serve({ words: ['--database', url] }), 'postgresql');
  } finally {
    postgres.remove();
  }
});

test('a database from a newer release is refused', ({ hosts }) => {
  restore(hosts, 'UPDATE totals SET version = 99;');
  const { stderr } = hosts.run('serve', '--port', '0', '--database', `sqlite:${hosts.file}`);
  expect(stderr).toContain('written by a newer Pintu');
});
