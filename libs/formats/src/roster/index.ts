export { checkRoster } from './check';
export { className } from './class-names';
export type { RosterItem } from './entries';
export { ALL_SHEETS } from './roster-draft';
export { rosterTemplate } from './template';
