import { faultsIn, type Level } from '@teneffus/games/match3';

/** The level that the console's editor put after `#` in the address, if it can be played. */
export function trialIn(fragment: string | null): Level | null {
  try {
    const level = JSON.parse(fragment ?? '') as Level;
    return typeof level.name.tr === 'string' && faultsIn(level).length === 0 ? level : null;
  } catch {
    // An address can hold anything.
    return null;
  }
}
