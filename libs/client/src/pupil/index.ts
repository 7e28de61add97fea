export * from './current-pupil';
export * from './held-token';
export * from './pupil-api';
