import type { Language, QuestionContent } from '@teneffus/questions';

const EXAMPLES: Record<Language, QuestionContent[]> = {
  tr: [
    { type: 'text', prompt: 'Arıların bal yaptığı yuva', answers: ['kovan', 'arı kovanı'], tags: ['Canlılar'] },
    {
      type: 'choice',
      prompt: 'Hangisi bir gezegendir?',
      answers: ['Mars'],
      choices: ['Güneş', 'Ay', 'Mars', 'Kutup Yıldızı'],
      seconds: 20,
    },
    { type: 'boolean', prompt: 'Yunus bir balıktır.', answers: ['false'], explanation: 'Yunus bir memelidir.' },
    { type: 'number', prompt: 'Pi sayısı yaklaşık kaçtır?', answers: ['3,14'], tolerance: '0,01' },
  ],
  en: [
    { type: 'text', prompt: 'Where bees live and make honey', answers: ['hive', 'beehive'], tags: ['Animals'] },
    {
      type: 'choice',
      prompt: 'Which of these is a planet?',
      answers: ['Mars'],
      choices: ['The Sun', 'The Moon', 'Mars', 'The Pole Star'],
      seconds: 20,
    },
    { type: 'boolean', prompt: 'A dolphin is a fish.', answers: ['false'], explanation: 'A dolphin is a mammal.' },
    { type: 'number', prompt: 'About how much is pi?', answers: ['3.14'], tolerance: '0.01' },
  ],
};

/** A question of each type. Written as a table, they make the template. */
export const questionTemplate = (language: Language): QuestionContent[] => EXAMPLES[language];
