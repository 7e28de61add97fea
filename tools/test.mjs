import { commandOf, installIfNeeded, runNode } from './workspace.mjs';

installIfNeeded();

// The embedded database loads its parts with `import()`, which Jest allows only with this flag.
runNode([commandOf('jest'), ...process.argv.slice(2)], {
  NODE_OPTIONS: `${process.env['NODE_OPTIONS'] ?? ''} --experimental-vm-modules --disable-warning=ExperimentalWarning`,
});
