import type { Mode } from './mode';

export const CLASS_RAID: Mode | undefined = undefined;
