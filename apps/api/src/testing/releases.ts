import { join } from 'node:path';

/** A folder for each release, with a backup and an embedded database that it made of the demo school. */
export const FIXTURES = join(__dirname, '../../fixtures');
