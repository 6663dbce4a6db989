// How the web files are bundled, for the programs and for the npm package.

import { readdir } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export { build };

const STYLE_TARGET = ['chrome90', 'firefox90', 'safari15'];

/** The elements' style sheets go into their shadow roots, so they are bundled as text. */
const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles, metafile } = await build({
        entryPoints: [path],
        bundle: true,
        write: false,
        metafile: true,
        minify: true,
        target: STYLE_TARGET,
      });
      const watchFiles = Object.keys(metafile.inputs).map((file) => resolve(file));
      return { contents: outputFiles[0].text.trim(), loader: 'text', watchFiles };
    });
  },
};

const ENGINE = fileURLToPath(new URL('../engine/src', import.meta.url));

/** One export of a language's file. */
export async function readLanguage(path, name) {
  const options = { entryPoints: [path], bundle: true, format: 'esm', write: false };
  const [{ text }] = (await build(options)).outputFiles;
  return (await import(`data:text/javascript,${encodeURIComponent(text)}`))[name];
}

/** `texts:NAME` is that export of every language's file, by the language's tag. It may end `:FOLDER`. */
const gatheredTexts = {
  name: 'gathered-texts',
  setup(bundler) {
    bundler.onResolve({ filter: /^texts:/ }, ({ path }) => ({ path, namespace: 'texts' }));
    bundler.onLoad({ filter: /./, namespace: 'texts' }, async ({ path }) => {
      const [, name, folder = ''] = path.split(':');
      const languages = resolve(ENGINE, folder, 'languages');
      const tags = (await readdir(languages)).sort().map((file) => basename(file, '.ts'));
      const files = tags.map((tag) => resolve(languages, `${tag}.ts`));
      const texts = await Promise.all(files.map((file) => readLanguage(file, name)));
      const byTag = Object.fromEntries(tags.map((tag, index) => [tag, texts[index]]));
      return { contents: `export default ${JSON.stringify(byTag)};`, watchFiles: files };
    });
  },
};

const shared = { bundle: true, minify: true, format: 'esm', charset: 'utf8' };

export const styles = { ...shared, target: STYLE_TARGET };

// Safari 15 has the private members that the source uses; lowering them would cost a kilobyte.
export const scripts = { ...shared, target: 'es2022', plugins: [cssAsText, gatheredTexts] };

/** Adds to a bundle's options, so that `file` stands in for the elements' `files/locate.ts`. */
export function withLocator(options, file) {
  const path = resolve(options.absWorkingDir ?? '.', file);
  const locator = {
    name: 'locator',
    setup: (bundler) => bundler.onResolve({ filter: /^\.\/locate$/ }, () => ({ path })),
  };
  return { ...options, plugins: [...options.plugins, locator] };
}
