export type * from './set-writer';
