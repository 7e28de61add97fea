import { rosterTemplate } from '@teneffus/formats';
import type { ImportProfile } from '../import/import-profile';

export const ROSTER_PROFILE: ImportProfile<'roster'> = {
  kind: 'roster',
  needsNoColumns: true,
  fieldWidths: 'minmax(0, 0.8fr) minmax(0, 0.8fr) minmax(0, 1.6fr) minmax(0, 1.4fr)',
  template: rosterTemplate,
};
