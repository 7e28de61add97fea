export * from './solo-board';
export * from './texts';
