import { commandOf, installIfNeeded, runNode } from './workspace.mjs';

installIfNeeded();

// Each test file compiles the embedded database anew, and ends before optimising most of it would pay.
const OPTIMISE_LATE = '--wasm-tiering-budget=100000000';

// The embedded database loads its parts with `import()`, which Jest allows only with this flag.
runNode([OPTIMISE_LATE, commandOf('jest'), ...process.argv.slice(2)], {
  ...(process.argv.length === 2 && { TEST_IN_GROUPS: '1' }),
  NODE_OPTIONS: `${process.env['NODE_OPTIONS'] ?? ''} --experimental-vm-modules --disable-warning=ExperimentalWarning`,
});
