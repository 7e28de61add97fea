import type { LiveMode, OpenRoom, SetSummary } from '@teneffus/contracts';
import { DEFAULT_WORD_OPTIONS } from '@teneffus/games/word';
import type { Language } from '@teneffus/questions';
import type { Pace, SkillId } from '@teneffus/questions/arithmetic';
import { wordCountOf } from '../../sets/word-count';

/** Every mode's settings at once, so that what she has chosen stays when she looks at another mode. */
export interface RoomChoices {
  mode: LiveMode;
  classId: string | null;
  generatesNames: boolean;
  showsQuestion: boolean;
  /** Null until she says, and until then as the mode is best played. */
  advancesAlone: boolean | null;
  /** 0 for none, which the word buzzer takes as two. */
  teamCount: number;
  questionCount: number;
  /** Null leaves it to each question's type. */
  thinkSeconds: number | null;
  speedPoints: boolean;
  wordCount: number;
  gameSeconds: number;
  guessSeconds: number;
  raidsOn: 'arithmetic' | 'set';
  /** Null until she picks some, and until then they are her class's grade's. */
  skills: SkillId[] | null;
  layer: number;
  pace: Pace;
  /** Null for the first. */
  levelId: number | null;
  raceSeconds: number;
}

export const USUAL_CHOICES: RoomChoices = {
  ...{ mode: 'quiz-show', classId: null, generatesNames: false, showsQuestion: true, advancesAlone: null },
  ...{ teamCount: 0, questionCount: 10, thinkSeconds: null, speedPoints: true },
  wordCount: DEFAULT_WORD_OPTIONS.wordsPerTeam,
  gameSeconds: DEFAULT_WORD_OPTIONS.gameSeconds,
  guessSeconds: DEFAULT_WORD_OPTIONS.guessSeconds,
  ...{ raidsOn: 'arithmetic', skills: null, layer: 1, pace: 'usual' },
  ...{ levelId: null, raceSeconds: 180 },
};

export const LEAST_TEAMS = 2;

/** How many of a set's questions a mode can ask. Null for the mode that asks none. */
export function suitedCount(mode: LiveMode, set: SetSummary): number | null {
  if (mode === 'candy-race') return null;
  return mode === 'word-buzzer' ? wordCountOf(set) : set.questionCount;
}

export const needsSet = ({ mode, raidsOn }: RoomChoices) =>
  mode === 'class-raid' ? raidsOn === 'set' : mode !== 'candy-race';

/** A quiz show waits, so that she can talk about each answer. */
export const advancesAlone = (choices: RoomChoices) =>
  choices.advancesAlone ?? (choices.mode === 'word-buzzer' || choices.mode === 'class-raid');

/** The form as it was for an earlier room. */
export function choicesLike(earlier: OpenRoom): RoomChoices {
  const choices = { ...USUAL_CHOICES, ...earlier };
  switch (earlier.mode) {
    case 'quiz-show':
      return { ...choices, thinkSeconds: earlier.seconds };
    case 'word-buzzer':
      return choices;
    case 'class-raid':
      return earlier.setId === null ? choices : { ...choices, raidsOn: 'set', skills: null };
    case 'candy-race':
      return { ...choices, raceSeconds: earlier.seconds };
  }
}

/** Null while something that the mode needs is missing. */
export function requestOf(choices: RoomChoices, setId: string | null, language: Language): OpenRoom | null {
  const { mode, classId, showsQuestion, teamCount } = choices;
  // A pupil from a list has her own name.
  const common = {
    classId,
    language,
    showsQuestion,
    advancesAlone: advancesAlone(choices),
    generatesNames: !classId && choices.generatesNames,
  };
  switch (mode) {
    case 'quiz-show': {
      const { questionCount, thinkSeconds: seconds, speedPoints } = choices;
      return setId ? { ...common, mode, setId, teamCount, questionCount, seconds, speedPoints } : null;
    }
    case 'word-buzzer': {
      const { wordCount, gameSeconds, guessSeconds } = choices;
      const teams = { teamCount: Math.max(teamCount, LEAST_TEAMS) };
      return setId ? { ...common, ...teams, mode, setId, wordCount, gameSeconds, guessSeconds } : null;
    }
    case 'class-raid': {
      const { layer, pace } = choices;
      const source = needsSet(choices) ? { setId, skills: [] } : { setId: null, skills: choices.skills ?? [] };
      return source.setId || source.skills.length > 0 ? { ...common, ...source, mode, layer, pace } : null;
    }
    case 'candy-race': {
      const { levelId, raceSeconds: seconds } = choices;
      return levelId ? { ...common, mode, levelId, seconds } : null;
    }
  }
}
