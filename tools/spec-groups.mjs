// Jest loads Nest or Angular anew for each file, which takes longer than most files' tests. So a whole run puts
// many specs into one file, where they share the loaded code. Each still has its own server, database and hooks.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.mjs';

export const GROUPS_FOLDER = 'dist/spec-groups';

/** A spec that replaces a module, or that asks for an environment or a file of its own. */
const RUNS_ALONE = /\bjest\.(mock|doMock|resetModules)\(|@jest-environment|@runs-alone/;

const START = `const { fetch } = globalThis;

function run(name, load) {
  describe(name, () => {
    load();
    afterAll(() => {
      jest.restoreAllMocks();
      jest.useRealTimers();
      globalThis.fetch = fetch;
      if (typeof window === 'undefined') return;
      localStorage.clear();
      sessionStorage.clear();
      history.replaceState(null, '', '/');
    });
  });
}
`;

/** @param {string} folder */
function specsIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.spec.ts'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort();
}

/**
 * Deals the specs in `folders` into `count` files. Returns these, and the specs that run alone, from the root.
 * @param {string} project
 * @param {string[]} folders
 * @param {number} count
 */
export function groupSpecs(project, folders, count) {
  const specs = folders.flatMap(specsIn);
  const alone = specs.filter((spec) => RUNS_ALONE.test(readFileSync(join(ROOT, spec), 'utf8')));
  const shared = specs.filter((spec) => !alone.includes(spec));

  const folder = `${GROUPS_FOLDER}/${project}`;
  mkdirSync(join(ROOT, folder), { recursive: true });
  const groups = Array.from({ length: count }, (_, group) => {
    const lines = shared
      .filter((_, place) => place % count === group)
      .map((spec) => `run(${JSON.stringify(spec)}, () => require(${JSON.stringify(`../../../${spec}`)}));`);
    const file = `${folder}/${group + 1}.cjs`;
    writeFileSync(join(ROOT, file), [START, ...lines].join('\n'));
    return file;
  });
  return [...alone, ...groups];
}
