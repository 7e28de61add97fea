import type { ONE_FILE_TR } from './texts.tr';

export const ONE_FILE_EN: typeof ONE_FILE_TR = {
  title: 'Download to play offline',
  lead: 'The game comes as one file. Put it on a USB stick and double-click it at the board: it needs no network and no server.',
  pitch: {
    word: 'In teams on the board, or alone.',
    quiz: 'With A–D cards on the board, or alone.',
    battle: 'On sums or on your questions.',
    candy: 'With candies or with numbers.',
  },
  setBattle: 'Monster Battle',
  questions: 'Questions',
  sums: 'Sums',
  ofSet: 'From a question set',
  holds: {
    title: 'What is in the file',
    noSet: 'The questions that suit this game, from the set that you choose.',
    words: '{{shown}} {{count|word with its clue|words with their clues}}, drawn afresh for each game.',
    questions: '{{shown}} {{count|question|questions}} with any pictures and explanations, drawn afresh for each game.',
    cards: '{{shown}} {{count|question|questions}} can be played with cards on the board.',
    noCards: 'No question can be answered with a card, so it is only for playing alone.',
    sums: 'The sums of grades 1 to 8. The player picks the grade and the topics.',
    enemies: 'The school’s published enemies.',
    levels: 'All of the school’s published levels, in every kind of game.',
    noPupils: 'Nothing about pupils. Results stay on the computer that plays, and reach no report.',
  },
  answers: 'The file contains the answers, and whoever has it can read them. Keep exam questions out of it.',
  download: 'Download the file',
  making: 'Making the file…',
  done: 'Downloaded “{{name}}” ({{size}}\u00a0MB). Copy it to a USB stick, and open it in Chrome or Firefox.',
  limits: 'Later changes do not reach the file: download it again. A file can be up to {{limit}} MB.',
  refused: {
    unsuited: '“{{title}}” has no question that suits this game.',
    picture:
      'This question’s picture could not be fetched: “{{prompt}}” Check your connection and try again, or replace the picture.',
    tooLarge: 'The file would be over the limit of {{limit}} MB. Split the set, or remove some of its pictures.',
    notBuilt: 'This installation lacks the template for game files. Run “npm run build” once on the server.',
    outdated: 'The server was updated while this page was open. Reload the page and try again.',
    offline: 'The server can’t be reached. Check your connection and try again.',
    failed: 'The file could not be made. Reload the page and try again.',
  },
};
