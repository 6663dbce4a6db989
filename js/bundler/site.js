// The web files that the programs embed, in the folders that `pintu-site` reads.

import { readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundleGallery } from './gallery.js';
import { shortNames } from './internal-names.js';
import { languageFiles } from './language-files.js';
import { bundleMainScript } from './main-script.js';
import { build, scripts, styles } from './options.js';
import { bundleStandalone } from './standalone.js';

const PACKAGES = fileURLToPath(new URL('..', import.meta.url));

/** An entry point for each language in a folder. English is built into whatever uses it. */
function languages(folder, prefix) {
  const tags = readdirSync(join(PACKAGES, folder)).map((file) => basename(file, '.ts'));
  const others = tags.filter((tag) => tag !== 'en');
  return Object.fromEntries(others.map((tag) => [prefix + tag, `${folder}/${tag}.ts`]));
}

/** A script that loads later says which build it is of. */
const STAMP = { js: 'export const BUILD = "{{build}}";' };

const MAIN_SCRIPTS = [
  { 'element/pintu': 'elements/src/pintu.ts' },
  { 'element/pintu-jigsaw': 'elements/src/jigsaw/jigsaw.ts' },
];

const laterScripts = () => ({
  'element/pintu-help': 'elements/src/help/help.ts',
  'element/pintu-cut': 'elements/src/cut/cut.ts',
  'element/pintu-join': 'elements/src/join/join.ts',
  'element/pintu-reference': 'elements/src/reference/reference.ts',
  'element/pintu-zoom': 'elements/src/zoom/zoom.ts',
  'element/pintu-styles': 'elements/src/dom/style-fallback.ts',
  'element/pintu-photo': 'elements/src/photo/photo.ts',
  'element/pintu-jigsaw-finish': 'elements/src/jigsaw/finish/finish.ts',
  'element/pintu-jigsaw-sharing': 'elements/src/jigsaw/sharing.ts',
  'element/pintu-jigsaw-words': 'elements/src/jigsaw/words/words.ts',
  ...languages('engine/src/languages', 'element/pintu-lang-'),
  ...languages('engine/src/jigsaw/languages', 'element/pintu-jigsaw-lang-'),
});

const pageScripts = () => ({
  'page/page': 'pages/play/main.tsx',
  ...languages('pages/play/languages', 'page/lang-'),
  'page/link': 'pages/links/page/main.tsx',
  'page/link-maker': 'pages/links/maker/main.tsx',
  ...languages('pages/links/languages', 'page/link-lang-'),
  'campaign/player': 'pages/campaign/player/main.tsx',
  'campaign/admin': 'pages/campaign/admin/main.tsx',
  'campaign/staff': 'pages/campaign/staff/main.tsx',
  'campaign/draw': 'pages/campaign/draw/main.tsx',
  ...languages('pages/campaign/languages', 'campaign/lang-'),
  ...languages('pages/campaign/admin/languages', 'campaign/admin-lang-'),
});

const ELEMENT_WORKERS = {
  'element/pintu-solver': 'elements/src/solver/worker.ts',
  'element/pintu-decoder': 'elements/src/photo/worker.ts',
};

const CLASSIC_SCRIPTS = {
  ...ELEMENT_WORKERS,
  'root/sw': 'pages/play/service-worker.ts',
  'campaign-root/embed': 'pages/campaign/embed/snippet.ts',
};

const SHEETS = {
  'element/pintu': 'elements/src/pintu.css',
  'page/page': 'pages/play/styles/page.css',
  'page/link': 'pages/links/styles/page.css',
  'page/link-maker': 'pages/links/styles/maker.css',
  'campaign/player': 'pages/campaign/player/styles/page.css',
  'campaign/admin': 'pages/campaign/admin/styles/page.css',
  'campaign/staff': 'pages/campaign/staff/page.css',
  'campaign/draw': 'pages/campaign/draw/page.css',
};

const COPIES = {
  root: 'pages/play/static',
  'root/examples': '../examples',
  'campaign-root/icon.svg': 'pages/play/static/icon.svg',
};

const PAGES = {
  'root/index.html': 'pages/play/index.html',
  'link-root/p/index.html': 'pages/links/page/index.html',
  'campaign-root/index.html': 'pages/campaign/player/index.html',
  'campaign-root/admin/index.html': 'pages/campaign/admin/index.html',
  'campaign-root/staff/index.html': 'pages/campaign/staff/index.html',
  'campaign-root/draw/index.html': 'pages/campaign/draw/index.html',
};

/** The example campaign is for `scripts/campaign`, and has coupons in it. */
const isPublic = (path) => !path.endsWith(join('examples', 'campaign'));

const readSource = (path) => readFileSync(join(PACKAGES, path), 'utf8');
/** Markup that several pages share is kept once. */
const withIncludes = (html) =>
  html.replace(/<!-- include (\S+) -->/g, (_, path) => readSource(path));

/** `more` has further options for the modules. */
export async function bundleSite(outdir, more = {}) {
  const places = { outdir, absWorkingDir: PACKAGES };
  const plugins = [...scripts.plugins, languageFiles];
  await Promise.all([
    ...MAIN_SCRIPTS.map((entryPoints) =>
      bundleMainScript({ ...scripts, ...places, ...more, ...shortNames, entryPoints }),
    ),
    bundleStandalone(places, ELEMENT_WORKERS),
    build({
      ...scripts,
      ...places,
      ...more,
      ...shortNames,
      plugins,
      footer: STAMP,
      entryPoints: laterScripts(),
    }),
    build({ ...scripts, ...places, ...more, footer: STAMP, entryPoints: pageScripts() }),
    build({ ...scripts, ...places, entryPoints: CLASSIC_SCRIPTS, format: 'iife' }),
    build({ ...styles, ...places, entryPoints: SHEETS }),
  ]);
  for (const [to, from] of Object.entries(COPIES)) {
    await cp(join(PACKAGES, from), join(outdir, to), { recursive: true, filter: isPublic });
  }
  for (const [to, from] of Object.entries(PAGES)) {
    await mkdir(dirname(join(outdir, to)), { recursive: true });
    await writeFile(join(outdir, to), withIncludes(readSource(from)));
  }
  await bundleGallery(join(outdir, 'root/examples'), more);
}
