import { setDraftSchema } from '@teneffus/contracts';
import { setFrom, workFrom } from './missed-work';

const sum = { questionId: 'mul:7x8', skill: 'tables', source: null };
const asked = (setId, questionId, skill) => ({
  ...{ questionId, skill },
  source: {
    set: { id: setId, language: 'en', forgivesLetters: setId === 'b', forgivesSlip: false },
    content: { type: 'text', prompt: `Clue ${setId}`, answers: ['cat'] },
  },
});
const questions = [asked('a', 'q1', 'Pets'), sum, asked('b', 'q1', 'Farm'), asked('a', 'q2', 'Wild')];

it('assigns the missed questions of one set, or an arithmetic skill', () => {
  const work = (headline, missed = questions) => workFrom({ headline, questions: missed });
  expect(work({ kind: 'question' })).toEqual({ setId: 'a', questionIds: ['q1', 'q2'] });
  expect(work({ kind: 'skill', skill: 'Farm' })).toEqual({ setId: 'b', questionIds: ['q1'] });
  expect(work({ kind: 'skill', skill: 'set:c' })).toEqual({ setId: 'c' });
  expect(work({ kind: 'confusion' }, [sum])).toEqual({ skills: ['tables'] });
  expect(work({ kind: 'all-well' }, [])).toBeNull();
});

it('makes one set of sums and the questions of several sets, whose ids may clash', () => {
  const draft = setDraftSchema.parse(setFrom(questions, 'Pekiştirme', 'tr'));
  expect(draft).toMatchObject({ language: 'en', forgivesLetters: true, forgivesSlip: false });
  expect(draft.questions.map(({ prompt }) => prompt)).toEqual(['Clue a', '7×8 = ?', 'Clue b', 'Clue a']);
});
