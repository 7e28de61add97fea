export { planExports, type ExportPlan } from './export-plan';
export type * from './set-writer';
export { SET_WRITERS, type ExportFormat } from './set-writers';
