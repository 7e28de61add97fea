export * from './fake-room';
