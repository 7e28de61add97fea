export * from './dealer';
export * from './equal-values';
export * from './fact';
export * from './notation';
export * from './skills';
export * from './turkish-suffix';
