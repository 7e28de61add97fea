export * from './conformance';
export * from '../table';
