export * from './messages';
export * from './rooms';
