export * from './api-failure';
export * from './browser-storage';
export * from './random-id';
export * from './site-root';
