export * from './combat-board';
export * from './ending/ending';
export * from './foe-name';
export * from './scenery/hero';
export * from './scenery/scenery';
export * from './texts';
export * from './ability-line';
export * from './pace-choice';
