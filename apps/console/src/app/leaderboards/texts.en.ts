import type { LEADERBOARDS_TR } from './texts.tr';

export const LEADERBOARDS_EN: typeof LEADERBOARDS_TR = {
  lead: 'Scores that pupils sent under a nickname. You can remove an unsuitable one here.',
  battle: 'Maths Battle',
  candy: 'Candy Feast',
  level: 'Level',
  pack: 'Version of the levels',
  modeLabel: 'Kind of game',
  link: 'To have your class play this kind, give them:',
  table: 'Enemy table',
  layers: '{{count}} {{count|layer|layers}} cleared',
  none: 'Nobody is on this leaderboard yet',
  noneHint: 'A pupil appears here after typing a nickname at the end of a game.',
  remove: {
    action: 'Remove',
    question: 'Remove “{{nickname}}”?',
    effect: 'The score leaves the leaderboard, and the nickname is erased. This cannot be undone.',
    effectOnAll: 'Every candy score under this nickname goes, on every level. This cannot be undone.',
  },
};
