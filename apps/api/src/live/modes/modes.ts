import type { LiveMode } from '@teneffus/contracts';
import type { Mode } from './mode';

export const MODES: Partial<Record<LiveMode, Mode>> = {};
