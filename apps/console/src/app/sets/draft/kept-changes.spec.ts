import { writeStored } from '@teneffus/client';
import { changesBetween } from './changes';
import { keepChanges, keyFor, readKeptChanges } from './kept-changes';
import { merge } from './merge';

const details = { title: 'Set', language: 'tr', grade: null, subject: null };
const apple = { id: 'a', type: 'text', prompt: 'Kırmızı', answers: ['elma'], tags: ['meyve'] };
const saved = { ...details, forgivesLetters: true, forgivesSlip: false, questions: [apple] };

const recover = (setId) =>
  merge(
    readKeptChanges('user', setId).map(({ changes }) => changes),
    saved,
    'mine',
  );

it('opens what was kept when sets were only word lists, and leaves the newer settings alone', () => {
  const [edited, added] = [
    { ...apple, answers: ['kiraz'] },
    { id: 'b', type: 'text', prompt: '', answers: ['ar'] },
  ];
  writeStored('set-changes.v1.user.old.tab', {
    keptAt: 1,
    changes: {
      details: { before: details, after: { ...details, title: 'Meyveler' } },
      rows: [
        { id: 'a', before: apple, after: edited },
        { id: 'b', before: null, after: added },
      ],
      places: [{ id: 'b', follows: 'a' }],
    },
  });
  expect(recover('old')).toEqual({
    draft: { ...saved, title: 'Meyveler', questions: [edited, added] },
    collisions: [],
  });
});

it('brings back every field of every type', () => {
  const questions = [
    { ...apple, picture: { id: 'f'.repeat(64), alt: 'Meyve' }, explanation: 'Yeşili de olur', seconds: 15 },
    { id: 'c', type: 'choice', prompt: 'Hangisi?', answers: [], choices: ['x', 'y'], keepOrder: false },
    { id: 'b', type: 'boolean', prompt: 'Öyle mi?', answers: ['false'] },
    { id: 'n', type: 'number', prompt: 'Pi?', answers: ['3.14'], tolerance: '0.01' },
  ];
  const draft = { ...saved, forgivesLetters: false, forgivesSlip: true, questions };
  keepChanges(keyFor('user', 'mixed', 'tab'), changesBetween(saved, draft));
  expect(recover('mixed')).toEqual({ draft, collisions: [] });
});
