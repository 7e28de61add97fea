export * from './api-failure';
export * from './browser-storage';
export * from './hit-shown';
export * from './join-path';
export * from './random-id';
export * from './site-root';
export { readPupilToken } from './stored-token';
export * from './upgrade';
