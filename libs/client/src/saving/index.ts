export * from './hosted-run';
export * from './outbox';
export * from './practice-sets';
export * from './codes';
export * from './saved-runs';
export * from './open-api';
export * from './score-outbox';
export * from './turn-outbox';
