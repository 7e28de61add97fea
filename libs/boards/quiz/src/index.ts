export * from './backdrop';
export * from './cards/cards-board';
export * from './owl';
export * from './solo/solo-board';
export * from './texts';
