export * from './hosted-run';
export * from './outbox';
export * from './prepared-games';
export * from './saved-runs';
export * from './open-api';
export * from './score-outbox';
