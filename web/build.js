// Bundles the web files into the folder given as the argument. `cargo build` runs this.

import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, transform } from 'esbuild';

const [outdir] = process.argv.slice(2);
const target = ['chrome90', 'firefox90', 'safari15'];

/** The elements' style sheets go into their shadow roots, so they are bundled as text. */
const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const { code } = await transform(source, { loader: 'css', minify: true, target });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

const shared = { outdir, bundle: true, minify: true, format: 'esm', charset: 'utf8' };

// Safari 15 has the private members that the source uses; lowering them would cost a kilobyte.
const scripts = { ...shared, target: 'es2022', plugins: [cssAsText] };

await Promise.all([
  build({ ...scripts, entryPoints: { pintu: 'src/pintu.ts', page: 'src/page/page.ts' } }),
  build({ ...scripts, entryPoints: { 'pintu-help': 'src/help/help.ts' } }),
  build({ ...scripts, format: 'iife', entryPoints: { 'pintu-solver': 'src/help/worker.ts' } }),
  build({ ...scripts, entryPoints: { 'pintu-photo': 'src/photo/photo.ts' } }),
  build({ ...scripts, format: 'iife', entryPoints: { 'pintu-decoder': 'src/photo/worker.ts' } }),
  build({ ...shared, target, entryPoints: { page: 'src/page/page.css' } }),
  cp('static', outdir, { recursive: true }),
  cp('../examples', join(outdir, 'examples'), { recursive: true }),
]);
