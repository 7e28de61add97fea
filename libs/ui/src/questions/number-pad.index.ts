// What arithmetic needs, without the parts that only a set's questions do.
export * from './number-entry';
export * from './number-pad';
export * from './texts';
export * from './typed-key';
