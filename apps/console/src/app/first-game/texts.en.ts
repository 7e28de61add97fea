import type { FIRST_GAME_TR } from './texts.tr';

export const FIRST_GAME_EN: typeof FIRST_GAME_TR = {
  title: 'A game on the board in three steps',
  hide: 'Hide this guide',
  steps: { choose: 'Choose the questions', prepare: 'Set the game up', play: 'Open it on the board' },
  hints: {
    choose:
      'Pick a set below and press “Prepare a game”. For a Word test or an Excel list of your own, press “Import a file”.',
    prepare: 'The settings are fine as they are. Press “Prepare the game” to get its code.',
    play: 'Enter the code below on the board, and the game begins. If you are at the board now, just press “Open on this screen”.',
  },
};
