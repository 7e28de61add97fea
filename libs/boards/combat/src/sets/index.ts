export * from './set-panel';
export * from './set-review';
