// A campaign with a closing draw, and its servers at later times.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ROOT } from './program.js';

export const HOUR = 3600;
export const inHours = (hours) => new Date(Date.now() + hours * HOUR * 1000).toISOString();

/** It closes in an hour, and its numbers are known in three. */
export function writeDraw(campaign, more = '', after = '') {
  const tables = `${more}
[closing_draw]
source = "The lottery"
at = "${inHours(3)}"
[[closing_draw.prizes]]
name = "Phone"
stock = 1
[[closing_draw.prizes]]
name = "Teapot"
stock = 2
${after}`;
  return campaign.write(tables, { entry_codes: true, closes: inHours(1) });
}

export const serveLater = (campaign, hours) =>
  campaign.serve({ env: campaign.clock(hours * HOUR).env });

export const listOf = async (server) => (await fetch(`${server.url}v1/draw/tickets.txt`)).text();

/** Runs a server after the closing, and gives the list that it sealed. */
export async function sealList(campaign) {
  const server = await serveLater(campaign, 2);
  const list = await listOf(server);
  await server.stop();
  return list;
}

/** Every ticket in order, by the program in the docs. */
export function rankByTheDocs(campaign, list, numbers) {
  const [, program] = readFileSync(`${ROOT}docs/campaign-server.md`, 'utf8').match(
    /```python\n(.*?)```/s,
  );
  campaign.add('tickets.txt', list);
  const options = { cwd: campaign.folder, encoding: 'utf8' };
  const [hash, ...lines] = execFileSync('python3', ['-c', program, ...numbers.split(' ')], options)
    .trim()
    .split('\n');
  return { hash, ranking: lines.map((line) => line.split(' ')[1]) };
}
