export * from './choose';
export * from './items';
export * from './learner';
export * from './memory';
export * from './rating';
export * from './simulated-pupil';
export * from './simulation';
export * from './trial';
