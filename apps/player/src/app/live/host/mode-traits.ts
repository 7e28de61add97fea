import type { LiveMode } from '@teneffus/contracts';

/** Which of the host's switches mean something in a mode. */
export interface ModeTraits {
  /** What she may choose from, where 0 is everyone for herself. */
  teamCounts: readonly number[];
  canAdvanceAlone: boolean;
  canHideQuestion: boolean;
  /** What one tap adds to the clock. */
  extraSeconds: number;
}

const TEAM_COUNTS = [2, 3, 4, 5, 6];

export const MODE_TRAITS: Record<LiveMode, ModeTraits> = {
  'quiz-show': { teamCounts: [0, ...TEAM_COUNTS], canAdvanceAlone: true, canHideQuestion: true, extraSeconds: 15 },
  'word-buzzer': { teamCounts: TEAM_COUNTS, canAdvanceAlone: true, canHideQuestion: true, extraSeconds: 30 },
  'class-raid': { teamCounts: [], canAdvanceAlone: true, canHideQuestion: false, extraSeconds: 15 },
  'candy-race': { teamCounts: [], canAdvanceAlone: false, canHideQuestion: false, extraSeconds: 30 },
};
