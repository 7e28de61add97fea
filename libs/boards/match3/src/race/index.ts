export * from './race-remote';
export * from './racer/racer-board';
export * from './track/race-track';
