// Fails if the files or folders of a crate use each other in a circle. The `mod.rs` or `lib.rs` that
// gathers them does not count.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The released `Error` holds a `Grid` or a `Move`, whose own functions return it. */
const EXCEPTIONS = { 'pintu-core': 'crate::error' };

const USE = /^\s*(pub(?:\([^)]*\))? )?use ([^;]+);/gm;
const INLINE_PATH = /\b(?:crate|super)(?:::\w+)+/g;
const INNERMOST_GROUP = /([\w:]*)\{([^{}]*)\}/;

/** `a::{b, c::{d, e}}` gives `a::b`, `a::c::d` and `a::c::e`. */
function flatten(tree) {
  let text = tree.replace(/ as \w+/g, '').replace(/\s/g, '');
  const spread = (_, prefix, items) =>
    items
      .split(',')
      .filter(Boolean)
      .map((item) => prefix + item);
  while (text.includes('{')) text = text.replace(INNERMOST_GROUP, spread);
  return text.split(',').map((path) => path.replace(/::self$/, ''));
}

/** Each module's paths, by its name, such as `crate::ledger::stock`. */
function readModules(source) {
  const files = readdirSync(source, { recursive: true }).filter((it) =>
    /(?<!main|tests)\.rs$/.test(it),
  );
  return new Map(
    files.map((file) => {
      const name = `crate/${file}`.replace(/(\/mod|\/lib)?\.rs$/, '').replaceAll('/', '::');
      const [code] = readFileSync(join(source, file), 'utf8')
        .replace(/\/\/.*/g, '')
        .split(/^mod tests \{/m);
      const statements = [...code.matchAll(USE)];
      const pathsOf = (all) =>
        all.flatMap(([, , tree]) => flatten(tree)).map((path) => absolute(name, path));
      const inline = (code.replace(USE, '').match(INLINE_PATH) ?? []).map((path) =>
        absolute(name, path),
      );
      const passedOn = pathsOf(statements.filter(([, isPublic]) => isPublic));
      return [name, { paths: [...pathsOf(statements), ...inline], passedOn }];
    }),
  );
}

function absolute(module, path) {
  if (path.startsWith('crate::')) return path;
  if (!path.startsWith('super::')) return `${module}::${path.replace(/^self::/, '')}`;
  return absolute(module.replace(/::\w+$/, ''), path.slice('super::'.length));
}

/** The module that defines an item, through any that pass it on. */
function homeOf(modules, path) {
  const parts = path.split('::');
  const length = parts.findLastIndex((_, at) => modules.has(parts.slice(0, at + 1).join('::'))) + 1;
  const module = parts.slice(0, length).join('::');
  const origin = modules.get(module)?.passedOn.find((it) => it.endsWith(`::${parts[length]}`));
  return origin && origin !== path ? homeOf(modules, origin) : module;
}

/** What each module uses among those that lie beside it, counting what is inside either. */
function arrowsBetweenNeighbours(modules) {
  const arrows = new Map();
  for (const [module, { paths }] of modules) {
    for (const path of paths) {
      const [from, to] = [module, homeOf(modules, path)].map((it) => it.split('::'));
      const fork = from.findIndex((part, at) => part !== to[at]);
      if (fork < 0 || fork >= to.length) continue;
      const [user, used] = [from, to].map((it) => it.slice(0, fork + 1).join('::'));
      arrows.set(user, (arrows.get(user) ?? new Set()).add(used));
    }
  }
  return arrows;
}

/** The shortest way from a module back to itself. */
function circleThrough(arrows, start) {
  const ways = new Map([[start, [start]]]);
  // A map's loop also visits what is added during it.
  for (const [at, way] of ways) {
    for (const next of arrows.get(at) ?? []) {
      if (next === start) return [...way, start];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
}

const crates = process.argv.slice(2).filter((crate) => existsSync(join(crate, 'src/lib.rs')));
for (const crate of crates) {
  const arrows = arrowsBetweenNeighbours(readModules(join(crate, 'src')));
  arrows.delete(EXCEPTIONS[basename(crate)]);
  for (const module of arrows.keys()) {
    const circle = circleThrough(arrows, module);
    if (!circle) continue;
    console.error(`error: ${crate} has a circle: ${circle.join(' uses ')}`);
    process.exitCode = 1;
  }
}
