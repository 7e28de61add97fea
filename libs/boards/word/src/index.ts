export * from './lobby/word-rules';
export * from './texts';
export * from './word-board';
