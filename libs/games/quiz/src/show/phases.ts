// What follows what, whether the host or the clock says so.
import { isHere } from '@teneffus/engine';
import { rankPlayers, scoreRound } from './scoring';
import type { Round, ShowEvent, ShowPhase, ShowState } from './state';
import { closingTime, countWaiting, lingerUntil, READY_MS } from './timing';

export type Emit = (event: ShowEvent) => void;

function enter(state: ShowState, phase: ShowPhase): void {
  state.phase = phase;
  state.cue += 1;
  state.untilMs = null;
}

export function goOn(state: ShowState, round: Round, nowMs: number, emit: Emit): void {
  if (state.phase === 'ready') open(state, round, nowMs, emit);
  else if (state.phase === 'asking') reveal(state, round, nowMs, emit);
  else if (state.phase === 'revealed' && round.asked.number < round.asked.count) showLeaders(state, nowMs, emit);
  else announceNext(state, nowMs, emit);
}

/** Devices get the question now, and hold it back, so that its picture has loaded when the clock starts. */
export function announceNext(state: ShowState, nowMs: number, emit: Emit): void {
  const place = state.round?.asked.number ?? 0;
  const question = state.questions[place];
  if (!question) {
    finish(state, emit);
    return;
  }
  const asked = { number: place + 1, count: state.questions.length, face: question.face };
  const opensAtMs = nowMs + READY_MS;
  state.round = { question, asked, opensAtMs, addedMs: 0, slots: [], answeredCount: 0, waiting: [], reveal: null };
  enter(state, 'ready');
  state.untilMs = opensAtMs;
  emit({ type: 'ready', to: 'all' });
}

function open(state: ShowState, round: Round, nowMs: number, emit: Emit): void {
  round.opensAtMs = nowMs;
  round.slots = state.players.map((player) => (isHere(player) ? null : 'excused'));
  for (const player of state.players) if (isHere(player)) countWaiting(round, player, 1);
  enter(state, 'asking');
  state.untilMs = closingTime(state, round, nowMs);
  emit({ type: 'asked', to: 'all' });
}

function reveal(state: ShowState, round: Round, nowMs: number, emit: Emit): void {
  scoreRound(state, round, nowMs);
  enter(state, 'revealed');
  state.untilMs = lingerUntil(state, nowMs);
  emit({ type: 'revealed', to: 'all' });
}

/** Each pupil has had her own place since the reveal, so only the board hears of this. */
function showLeaders(state: ShowState, nowMs: number, emit: Emit): void {
  enter(state, 'leaders');
  state.untilMs = lingerUntil(state, nowMs);
  emit({ type: 'leaders', to: 'board' });
}

export function finish(state: ShowState, emit: Emit): void {
  state.round = null;
  state.stage = 'over';
  rankPlayers(state);
  enter(state, 'over');
  emit({ type: 'over', to: 'all' });
}
