export * from './clock';
export * from './dealing';
export * from './game';
export * from './ledger';
export * from './random';
export * from './ranking';
export * from './run';
export * from './step';
