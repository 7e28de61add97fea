import { changeRoster, copyRoster, emptyLobby, HOST, isHere, isRosterInput } from '@teneffus/engine';
import type { Controls, Input, LeadIntent, RosterIntent } from '@teneffus/engine';
import { announceNext, finish, goOn, type Emit } from './phases';
import { NO_SCORES, rankPlayers, rankTeams, scoreRound } from './scoring';
import type { ShowSetup } from './setup';
import { isReply, type Round, type ShowAnswer, type ShowIntent, type ShowState } from './state';
import { closingTime, countWaiting, endFor, lingerUntil, usualEnd } from './timing';

export function start(setup: ShowSetup): ShowState {
  const { questions, speedPoints, judging, extraKeys } = setup;
  return {
    ...emptyLobby(setup),
    ...{ questions, speedPoints, extraKeys, language: judging.language },
    ...{ phase: 'lobby', cue: 0, untilMs: null, round: null, scores: NO_SCORES },
  };
}

/** Two flat lists, whatever has been played so far. */
export function copy(state: ShowState): ShowState {
  const { round } = state;
  const draft = copyRoster(state);
  if (round) draft.round = { ...round, slots: [...round.slots], waiting: round.waiting.map((group) => ({ ...group })) };
  return draft;
}

export const deadline = ({ untilMs }: ShowState) => untilMs;

const isLingering = ({ phase }: ShowState) => phase === 'revealed' || phase === 'leaders';

export function controls(state: ShowState): Controls {
  const { cue, phase, untilMs } = state;
  if (phase === 'ready') return { cue, offers: ['next', 'skip'] };
  if (phase === 'asking') return { cue, offers: ['next', 'skip', 'add-time'], nextReveals: true };
  if (isLingering(state)) return { cue, offers: untilMs === null ? ['next'] : ['next', 'add-time'] };
  return { cue, offers: [] };
}

export function apply(state: ShowState, input: Input<ShowIntent>, emit: Emit): string | undefined {
  if (state.stage === 'over') return input.type === 'answered' ? 'too-late' : 'over';
  if (input.type === 'answered') return answer(state, input);
  if (isRosterInput(input)) return changePlayers(state, input, emit);
  if (input.seat !== HOST) return 'not-the-host';
  if (input.type !== 'deadline') return lead(state, input, emit);

  // Questions are not used up on an empty room: it waits for somebody to come back.
  if (isLingering(state) && !state.players.some(isHere)) state.untilMs = null;
  else if (state.round) goOn(state, state.round, input.atMs, emit);
  return undefined;
}

function answer(state: ShowState, input: Input & ShowAnswer): string | undefined {
  const { seat, atMs, question, given, right, isUnfit = false } = input;
  const { round, phase } = state;
  const player = state.players[seat];
  if (!player || player.presence === 'removed') return 'no-seat';
  if (!round || question > round.asked.number) return 'not-asked';
  if (question !== round.asked.number) return 'too-late';
  if (phase === 'ready') return 'not-asked';
  if (isReply(round.slots[seat])) return 'already-answered';
  if (phase !== 'asking' || atMs >= (endFor(round, player.timeFactor) ?? Infinity)) return 'too-late';

  round.slots[seat] = { given, right, isUnfit, timeMs: atMs - round.opensAtMs };
  round.answeredCount += 1;
  if (isHere(player)) countWaiting(round, player, -1);
  state.untilMs = closingTime(state, round, atMs);
  return undefined;
}

function changePlayers(state: ShowState, input: Input & RosterIntent, emit: Emit): string | undefined {
  const seat = input.type === 'remove' ? input.player : input.seat;
  const wasHere = isHere(state.players[seat]);
  const refusal = changeRoster(state, input);
  const { round } = state;
  const player = state.players[seat];
  if (refusal !== undefined || !round || !player) return refusal;

  if (state.phase === 'asking') {
    if (!isReply(round.slots[seat])) {
      // A drop after her time has run out excuses nothing.
      const hasMissed = round.slots[seat] === null && input.atMs >= (endFor(round, player.timeFactor) ?? Infinity);
      if (!hasMissed) round.slots[seat] = 'excused';
      if (wasHere !== isHere(player)) countWaiting(round, player, wasHere ? -1 : 1);
    } else if (input.type === 'remove') round.answeredCount -= 1;
    state.untilMs = closingTime(state, round, input.atMs);
  }
  if (isLingering(state) && isHere(player)) state.untilMs ??= lingerUntil(state, input.atMs);
  if (input.type === 'remove' && state.scores.revealedCount > 0) {
    rankPlayers(state);
    emit({ type: 'reranked', to: 'all' });
  }
  return undefined;
}

function lead(state: ShowState, input: Input & LeadIntent, emit: Emit): string | undefined {
  const { round } = state;
  switch (input.type) {
    case 'start':
      if (state.stage !== 'lobby') return 'already-started';
      state.stage = 'playing';
      state.scores = { ...NO_SCORES, teams: rankTeams(state.teamSizes.map(() => 0)) };
      announceNext(state, input.atMs, emit);
      return undefined;
    case 'advance-alone':
      if (state.advancesAlone === input.isOn) return undefined;
      state.advancesAlone = input.isOn;
      if (isLingering(state)) state.untilMs = lingerUntil(state, input.atMs);
      return undefined;
    case 'end':
      // What was acknowledged is kept, although the question is never revealed.
      if (round && state.phase === 'asking' && round.slots.some(isReply)) scoreRound(state, round, input.atMs);
      finish(state, emit);
      return undefined;
    case 'next':
    case 'skip':
    case 'add-time':
      if (input.cue !== state.cue) return 'stale-cue';
      if (!round || !controls(state).offers.includes(input.type)) return 'not-now';
      if (input.type === 'add-time') return addTime(state, round, input, emit);
      if (input.type === 'next') goOn(state, round, input.atMs, emit);
      else announceNext(state, input.atMs, emit);
      return undefined;
    default:
      return 'no-such-move';
  }
}

function addTime(state: ShowState, round: Round, added: { atMs: number; ms: number }, emit: Emit): string | undefined {
  const { atMs, ms } = added;
  if (!Number.isSafeInteger(ms) || ms <= 0) return 'invalid';
  if (state.phase !== 'asking') {
    state.untilMs = (state.untilMs ?? atMs) + ms;
    return undefined;
  }
  // If the board's countdown has already run out, it starts again from what is added.
  round.addedMs += ms + Math.max(0, atMs - usualEnd(round));
  state.untilMs = closingTime(state, round, atMs);
  emit({ type: 'time-added', to: 'all' });
  return undefined;
}
