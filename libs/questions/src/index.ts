export * from './question';
export * from './text';
