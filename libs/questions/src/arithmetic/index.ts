export * from './dealer';
export * from './fact';
export * from './notation';
export * from './skills';
