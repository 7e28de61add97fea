import { afterTurn, changeRoll, startRoll, whoIsCalled, type RollIntent } from '@teneffus/engine';
import { clockEnd, HOST, stopClock, type Asked, type Input, type Seat } from '@teneffus/engine';
import { dueQuestionId, missedRounds, progress } from './rounds';
import type { QuizSetup } from './setup';
import { NO_ANSWER, type Mark, type QuizEvent, type QuizIntent, type QuizState, type Round } from './state';

type Emit = (event: QuizEvent) => void;
/** Why the input is refused, if it is. */
type Fault = string | undefined;

export function start(setup: QuizSetup): QuizState {
  const { form, seatCount, offersSecondGo, set, callOrder, questionCount = set.questions.length } = setup;
  return {
    ...{ form, seatCount, offersSecondGo, questionCount },
    nowMs: 0,
    phase: form === 'cards' ? 'lobby' : 'dealing',
    isSecondGo: false,
    rounds: [],
    ...(callOrder && { roll: startRoll(callOrder) }),
  };
}

export function deadline({ phase, rounds }: QuizState): number | null {
  const clock = phase === 'asking' ? rounds.at(-1)?.clock : null;
  return clock && clock.sinceMs !== null ? clockEnd(clock) : null;
}

export function apply(state: QuizState, input: Input<QuizIntent>, emit: Emit): Fault {
  if (input.seat !== HOST) return 'not-the-host';
  switch (input.type) {
    case 'asked':
      return ask(state, input, emit);
    case 'answered':
      return note(state, input, { given: input.given, right: input.right }, emit);
    case 'withdrawn':
      return note(state, input, NO_ANSWER, emit);
    case 'skipped':
    case 'absent':
    case 'returned':
      return takeRoll(state, input);
    case 'deadline':
      return runOut(state, input.atMs, emit);
    case 'reveal':
      return reveal(state, input.atMs, emit);
    case 'next':
      return goOn(state, emit);
    case 'second-go':
      return beginSecondGo(state);
    case 'end':
      return end(state, emit);
    default:
      return 'unknown-input';
  }
}

function ask(state: QuizState, { question, limitMs, order = [], atMs }: Input & Asked, emit: Emit): Fault {
  if (state.phase !== 'dealing') return 'not-dealing';
  const isDue = state.isSecondGo
    ? question.id === dueQuestionId(state)
    : state.rounds.every((round) => round.question.id !== question.id);
  if (!isDue) return 'not-due';
  if (limitMs !== null && !(Number.isSafeInteger(limitMs) && limitMs > 0)) return 'no-such-limit';

  const round: Round = {
    ...{ question, order, limitMs, isSecondGo: state.isSecondGo },
    askedAtMs: atMs,
    clock: limitMs === null ? null : { leftMs: limitMs, sinceMs: atMs },
    tookMs: null,
    marks: Array.from({ length: state.seatCount }, () => NO_ANSWER),
  };
  state.rounds = [...state.rounds, round];
  state.phase = 'asking';
  emit({ type: 'asked' });
  return undefined;
}

/** A teacher can change a team's card until she goes on. A pupil's answer is final. */
function note(state: QuizState, { by, atMs }: { by: Seat; atMs: number }, mark: Mark, emit: Emit): Fault {
  const isOpen = state.phase === 'asking' || (state.phase === 'revealed' && state.form === 'cards');
  if (!isOpen) return 'not-asking';
  if (!Number.isInteger(by) || by < 0 || by >= state.seatCount) return 'no-such-seat';

  changeRound(state, ({ marks }) => ({ marks: marks.map((old, seat) => (seat === by ? mark : old)) }));
  if (state.form === 'solo') return reveal(state, atMs, emit);
  emit({ type: 'noted' });
  return undefined;
}

function takeRoll(state: QuizState, intent: RollIntent): Fault {
  if (state.phase === 'over') return 'over';
  const roll = state.roll && changeRoll(state.roll, intent);
  if (!roll) return 'not-on-the-roll';
  state.roll = roll;
  return undefined;
}

/** On the board the end of the clock is when the cards go up, so the teacher still has them to note. */
function runOut(state: QuizState, atMs: number, emit: Emit): Fault {
  if (state.form === 'solo') return reveal(state, atMs, emit);
  changeRound(state, ({ clock }) => ({ clock: clock && stopClock(clock, atMs) }));
  emit({ type: 'time-up' });
  return undefined;
}

function reveal(state: QuizState, atMs: number, emit: Emit): Fault {
  if (state.phase !== 'asking') return 'not-asking';
  changeRound(state, ({ clock, askedAtMs, limitMs }) => ({
    clock: clock && stopClock(clock, atMs),
    tookMs: Math.min(atMs - askedAtMs, limitMs ?? Infinity),
  }));
  const { roll } = state;
  if (roll) {
    changeRound(state, () => ({ called: whoIsCalled(roll) }));
    state.roll = afterTurn(roll);
  }
  state.phase = 'revealed';
  emit({ type: 'revealed' });
  return undefined;
}

function goOn(state: QuizState, emit: Emit): Fault {
  if (state.phase !== 'lobby' && state.phase !== 'revealed') return 'not-revealed';
  const { asked, total } = progress(state);
  if (asked < total) state.phase = 'dealing';
  else if (state.offersSecondGo && !state.isSecondGo && missedRounds(state).length > 0) state.phase = 'break';
  else return end(state, emit);
  return undefined;
}

function beginSecondGo(state: QuizState): Fault {
  if (state.phase !== 'break') return 'not-offered';
  state.isSecondGo = true;
  state.phase = 'dealing';
  return undefined;
}

/** A question that is still open counts for nobody. */
function end(state: QuizState, emit: Emit): Fault {
  if (state.phase === 'over') return 'over';
  if (state.phase === 'asking') state.rounds = state.rounds.slice(0, -1);
  state.phase = 'over';
  emit({ type: 'over' });
  return undefined;
}

function changeRound(state: QuizState, change: (round: Round) => Partial<Round>): void {
  const round = state.rounds.at(-1);
  if (round) state.rounds = [...state.rounds.slice(0, -1), { ...round, ...change(round) }];
}
