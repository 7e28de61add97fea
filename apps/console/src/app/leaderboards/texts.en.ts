import type { LEADERBOARDS_TR } from './texts.tr';

export const LEADERBOARDS_EN: typeof LEADERBOARDS_TR = {
  lead: 'Scores that pupils sent from the maths battle under a nickname. You can remove an unsuitable one here.',
  table: 'Enemy table',
  layers: '{{count}} {{count|layer|layers}} cleared',
  none: 'Nobody is on this leaderboard yet',
  noneHint: 'A pupil appears here after typing a nickname at the end of a game.',
  remove: {
    action: 'Remove',
    question: 'Remove “{{nickname}}”?',
    effect: 'The score leaves the leaderboard, and the nickname is erased. This cannot be undone.',
  },
};
