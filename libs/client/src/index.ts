export * from './api-failure';
export * from './browser-storage';
export * from './hit-shown';
export * from './random-id';
export * from './site-root';
