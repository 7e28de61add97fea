import {
  changeRoster,
  copyRoster,
  emptyLobby,
  HOST,
  isRosterInput,
  type Controls,
  type Input,
  type LeadIntent,
  type RosterIntent,
  type Stamp,
} from '@teneffus/engine';
import { announce, planAnnouncement, updatePlaces } from './places';
import { featIn, openingOf, takeTurn } from './racer';
import { COUNTDOWN_MS, type Emit, type RaceIntent, type RaceMove, type RaceSetup, type RaceState } from './state';
import { hasTime, phaseOf, reschedule, ringBell, type Phase } from './timing';

const NOT_NOW = 'not-allowed-now';

/** A race has one round, so there is nothing to skip. `next` stops waiting for the last players. */
const CONTROLS: Record<Phase, Controls> = {
  lobby: { cue: 0, offers: [] },
  countdown: { cue: 1, offers: ['add-time'] },
  racing: { cue: 1, offers: ['add-time'] },
  finish: { cue: 2, offers: ['next'] },
  over: { cue: 3, offers: [] },
};

export const controls = (state: RaceState) => CONTROLS[phaseOf(state)];

export function start(setup: RaceSetup, seed: number): RaceState {
  return {
    ...emptyLobby(setup),
    level: setup.level,
    opening: openingOf(setup.level, seed),
    racers: [],
    startsAtMs: 0,
    lengthMs: setup.seconds * 1000,
    bellAtMs: null,
    closesAtMs: null,
    lanes: [],
    places: [],
    announcesAtMs: null,
    feat: null,
  };
}

export const copy = (state: RaceState): RaceState => ({ ...copyRoster(state), racers: state.racers.slice() });

export function deadline({ stage, bellAtMs, announcesAtMs, closesAtMs }: RaceState): number | null {
  const atMs = Math.min(bellAtMs ?? Infinity, announcesAtMs ?? Infinity, closesAtMs ?? Infinity);
  return stage === 'playing' && atMs < Infinity ? atMs : null;
}

export function apply(draft: RaceState, input: Input<RaceIntent>, emit: Emit): string | undefined {
  if (draft.stage === 'over') return 'over';
  if (isRosterInput(input)) return changeField(draft, input);
  switch (input.type) {
    case 'deadline':
      passDeadline(draft, input.atMs, emit);
      return undefined;
    case 'swap':
    case 'hammer':
    case 'bomb':
    case 'shuffle':
      return move(draft, input, emit);
    default:
      return input.seat === HOST ? lead(draft, input, emit) : 'not-the-host';
  }
}

function changeField(draft: RaceState, input: Stamp & RosterIntent): string | undefined {
  const refusal = input.type === 'form-teams' ? 'no-such-teams' : changeRoster(draft, input);
  if (refusal !== undefined) return refusal;
  if (input.type === 'join') draft.racers.push(draft.opening);
  if (draft.stage !== 'playing') return undefined;
  reschedule(draft, input.atMs);
  if (input.type === 'join' || input.type === 'remove') planAnnouncement(draft, input.atMs);
  return undefined;
}

function move(draft: RaceState, input: Stamp & RaceMove, emit: Emit): string | undefined {
  const { seat, atMs, number } = input;
  const before = draft.racers[seat];
  if (!before || draft.players[seat]?.presence === 'removed') return 'no-such-seat';
  if (draft.stage === 'lobby' || atMs < draft.startsAtMs) return 'not-started';
  if (!hasTime(draft, seat, atMs)) return 'too-late';
  const turn = takeTurn(draft.level, before, input);
  if (typeof turn === 'string') return turn;

  draft.racers[seat] = turn.racer;
  emit({ type: 'moved', number, steps: turn.steps, to: seat });
  const feat = featIn(turn, before);
  planAnnouncement(draft, atMs, feat && { seat, ...feat });
  if (turn.racer.movesLeft === 0) reschedule(draft, atMs);
  return undefined;
}

function lead(draft: RaceState, input: Stamp & LeadIntent, emit: Emit): string | undefined {
  const { cue, offers } = controls(draft);
  if ('cue' in input && (input.cue !== cue || !offers.includes(input.type))) return NOT_NOW;
  switch (input.type) {
    case 'start':
      if (draft.stage !== 'lobby') return 'already-started';
      draft.stage = 'playing';
      draft.startsAtMs = input.atMs + COUNTDOWN_MS;
      updatePlaces(draft);
      reschedule(draft, input.atMs);
      emit({ type: 'countdown', to: 'all' });
      return undefined;
    case 'add-time':
      draft.lengthMs += input.ms;
      reschedule(draft, input.atMs);
      emit({ type: 'time-added', ms: input.ms, to: 'all' });
      return undefined;
    case 'advance-alone':
      // Kept for the room's sake. The podium comes by itself either way.
      draft.advancesAlone = input.isOn;
      return undefined;
    case 'next':
    case 'end':
      close(draft, emit);
      return undefined;
    default:
      return NOT_NOW;
  }
}

function passDeadline(draft: RaceState, atMs: number, emit: Emit): void {
  if (atMs === draft.closesAtMs) return close(draft, emit);
  if (atMs === draft.announcesAtMs) announce(draft, emit);
  if (atMs === draft.bellAtMs) ringBell(draft, atMs, emit);
}

function close(draft: RaceState, emit: Emit): void {
  draft.stage = 'over';
  updatePlaces(draft);
  emit({ type: 'over', to: 'all' });
}
