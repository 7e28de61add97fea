export * from './language-choice';
export * from './provide-i18n';
export * from './texts';
