import type { Mode } from './mode';

export const CANDY_RACE: Mode | undefined = undefined;
