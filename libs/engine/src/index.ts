export * from './clock';
export * from './game';
export * from './random';
export * from './ranking';
export * from './run';
export * from './step';
