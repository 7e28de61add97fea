// Held at 1.5, which has no types: 1.6 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on the whole file. False when another descriptor has it. */
  export function tryLock(descriptor: number): boolean;
}
