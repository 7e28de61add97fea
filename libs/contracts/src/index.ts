export * from './accounts';
export * from './board';
export * from './common';
export * from './errors';
export * from './games';
export * from './sets';
