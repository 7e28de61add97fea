// npm runs `prepare` before it packs this folder, and also after every install in a checkout, where no build is wanted.
import { buildIfNeeded } from './build-if-needed.mjs';

// Set only when the folder is taken as a package: by `npm pack`, or for an install from a git URL.
const isBeingPacked = process.env['npm_package_resolved'] !== undefined;

// Standard output is left to `npm pack`, which prints the file's name or JSON there.
if (isBeingPacked) buildIfNeeded(process.stderr);
