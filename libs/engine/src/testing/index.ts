export * from './conformance';
export * from '../table';
export * from './live-conformance';
