import type { FRAME_TR } from './texts.tr';

export const FRAME_EN: typeof FRAME_TR = {
  skip: 'Skip to content',
  navigation: 'Main menu',
  sets: 'Question sets',
  classes: 'Classes',
  games: 'Games',
  live: 'Live game',
  leaderboards: 'Leaderboards',
  admin: 'Admin',
  enemies: 'Enemies',
  levels: 'Candy levels',
  teachers: 'Teachers',
  privacy: 'Pupils’ data',
  player: 'Game screen',
  accountMenu: 'Account menu',
  account: 'My account',
  signOut: 'Sign out',
  notFound: {
    title: 'Page not found',
    message: 'The address may be mistyped, or this page may not be open to your account.',
    home: 'Back to the start',
  },
};
