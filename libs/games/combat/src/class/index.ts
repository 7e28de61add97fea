export * from './class-battle';
export type * from './state';
export * from './dealer';
