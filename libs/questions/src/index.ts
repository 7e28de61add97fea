export * from './numbers';
export * from './question';
export * from './text';
