export * from './describe-texts';
