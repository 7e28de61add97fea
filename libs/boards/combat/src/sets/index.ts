export * from './set-panel';
export * from './set-review';
export type * from './set-round';
