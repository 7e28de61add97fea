import {
  DEFAULT_CARD_OPTIONS,
  QUIZ_LIMITS,
  QuizDealer,
  quizGame,
  type QuizSetup,
  type QuizTypes,
} from '@teneffus/games/quiz';
import { ApiError } from '../http/api-error';
import { PupilDealer } from './dealer';
import { askedIn, isTest, openAtEnd, type Played, type Sitting, type Table } from './table';

export async function setUpQuiz(sitting: Sitting, setId: string): Promise<QuizSetup> {
  const dealer = new PupilDealer(sitting, []);
  const { id, title, language, forgivesLetters, forgivesSlip, questions } = await dealer.set(setId);
  if (questions.length === 0) throw new ApiError('not-enough-questions', 'The set has no complete question');
  const leftOfTest = isTest(sitting.assignment) ? await dealer.leftToDo() : 0;
  const wanted = leftOfTest || DEFAULT_CARD_OPTIONS.questionCount;
  return {
    ...{ form: 'solo', seatCount: 1, offersSecondGo: true, pace: sitting.pupil.settings.pace, usualSeconds: null },
    set: { id, title, language, forgivesLetters, forgivesSlip, questions: [] },
    questionCount: Math.min(wanted, questions.length, QUIZ_LIMITS.questionCount.max),
  };
}

async function deal(sitting: Sitting, { setup, state, log }: Played<QuizTypes>): Promise<QuizTypes['intent'] | null> {
  const { phase, dueQuestionId } = quizGame.view(state, 0);
  if (phase !== 'dealing') return null;
  const [dealer, setId, asked] = [
    new PupilDealer(sitting, log),
    setup.set.id,
    askedIn(log).map(({ question }) => question),
  ];
  const due = asked.find(({ id }) => id === dueQuestionId);
  const [question] = due
    ? [await sitting.sets.asDealt(sitting.manager, setId, due)]
    : await dealer.inOrderOfNeed(setId, ({ id }) => asked.every((other) => other.id !== id));
  // Her teacher has taken the rest out of the set, or the work away.
  return question ? dealer.ask(setId, question) : { type: 'end' };
}

export const QUIZ_TABLE: Table<QuizTypes> = {
  game: quizGame,

  async intentFor(sitting, played, move) {
    switch (move.type) {
      case 'deal':
        return deal(sitting, played);
      case 'answer': {
        const answered = await new PupilDealer(sitting, played.log).judge(move.given);
        return answered && { ...answered, by: 0 };
      }
      case 'next':
      case 'second-go':
      case 'end':
        return { type: move.type };
      default:
        return null;
    }
  },

  dropped: ({ state, log }) => openAtEnd(quizGame.result(state), log),

  async screen({ manager, sets, seed }, { setup, state, log }, events) {
    const view = quizGame.view(state, 0);
    const questions = [];
    for (const { question } of askedIn(log).slice(view.result ? 0 : -1)) {
      questions.push(await sets.asDealt(manager, setup.set.id, question));
    }
    const dealer = new QuizDealer({ ...setup, set: { ...setup.set, questions } }, seed, []);
    const { language, extraKeys } = await sets.current(manager, setup.set.id);
    return {
      ...{ game: 'quiz', view, events, language, extraKeys },
      question: view.round && dealer.show(view.round),
      review: view.result ? dealer.review(view.result, 0) : [],
    };
  },
};
