export * from './messages';
export * from './rooms';
export * from './room-results';
