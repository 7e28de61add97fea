import { LIVE_MODES, openRoomSchema } from '@teneffus/contracts';
import { choicesLike, requestOf, USUAL_CHOICES } from './room-choices';

const setId = '3f0e6a52-7c1b-4d55-9a3e-0b6f1c2d4e5f';

it.each([
  { mode: 'quiz-show', setId, teamCount: 3, questionCount: 7, seconds: 45, speedPoints: false, generatesNames: true },
  { mode: 'word-buzzer', setId, teamCount: 4, wordCount: 9, gameSeconds: 120, guessSeconds: 10, classId: setId },
  { mode: 'class-raid', skills: ['tables'], layer: 4, pace: 'off' },
  { mode: 'class-raid', setId, advancesAlone: true },
  { mode: 'candy-race', levelId: 6, seconds: 90 },
])('opens a $mode again as it was', (settings) => {
  const earlier = openRoomSchema.parse(settings);
  expect(requestOf(choicesLike(earlier), setId, 'tr')).toEqual(earlier);
});

it.each(LIVE_MODES)('asks for nothing while a %s lacks its content, and then for what the server takes', (mode) => {
  expect(requestOf({ ...USUAL_CHOICES, mode }, null, 'tr')).toBeNull();
  const request = requestOf({ ...USUAL_CHOICES, mode, skills: ['tables'], levelId: 1 }, setId, 'en');
  expect(openRoomSchema.parse(request)).toEqual(request);
});
