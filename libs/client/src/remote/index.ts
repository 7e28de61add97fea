export * from './remote-run';
