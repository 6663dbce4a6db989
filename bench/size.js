// Everything that a browser fetches up to the first move, gzipped. It fails above the budget.

import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.js';
import { hostPage, startHost } from '../e2e/support/host.js';

const BUDGET = 40_000;

const host = await startHost();
host.files['/index.html'] = hostPage('<pintu-game src="/map.png" rule="swap"></pintu-game>');
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${host.url}/index.html`, { waitUntil: 'networkidle' });
await page.getByRole('gridcell').first().dragTo(page.getByRole('gridcell').last());
await page.waitForFunction(() => document.querySelector('pintu-game').state.length === 1);
await browser.close();
host.stop();

let total = 0;
for (const path of host.requests.filter((path) => path.startsWith('/lib/'))) {
  const bytes = gzipSync(host.files[path]).length;
  console.log(`${String(bytes).padStart(6)}  ${path.slice('/lib/'.length)}`);
  total += bytes;
}
console.log(`${String(total).padStart(6)}  bytes gzipped, of ${BUDGET} allowed`);
process.exitCode = total > BUDGET ? 1 : 0;
