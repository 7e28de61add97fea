export * from './host/buzzer-board';
export * from './host/buzzer-remote';
export * from './pupil/buzzer-pad';
