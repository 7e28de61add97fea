export * from './candy-board';
export * from './candy/candy';
export * from './ending';
export * from './hud/goal-chip';
export * from './stars';
export * from './texts';
