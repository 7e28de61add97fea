import { appended, changeRoster, emptyLobby, HOST, isRosterInput, stoppedClock } from '@teneffus/engine';
import type { Controls, Input, LeadIntent, RosterIntent, Stamp } from '@teneffus/engine';
import { answerTo } from '../result';
import { allows, deadline as hostedDeadline, start as hostedStart } from '../rules';
import { FLIPPED } from '../state';
import { guesserOf, SHARED } from './state';
import type { Buzz, BuzzerEvent, BuzzerIntent, BuzzerSetup, BuzzerState, HostMove } from './state';
import { StudioMove } from './studio';

/** A buzz that took longer than this was held up by a lost connection, and the class has moved on since. */
const BUZZ_LIFE_MS = 3000;
/** A device's clock is ahead of the server's by more than its drift only if it ran on through a pause. */
const DRIFT_MS = 250;

type Emit = (event: BuzzerEvent) => void;
/** The reason for a refusal, or what to do. */
type Ruling = string | (() => void);

export function start(setup: BuzzerSetup, seed: number): BuzzerState {
  return {
    ...hostedStart(setup, seed),
    ...emptyLobby(setup),
    setup,
    phase: { kind: 'handover' },
    clocks: [stoppedClock(setup.gameMs)],
    guessers: (setup.hands[SHARED] ?? []).map(() => null),
    guessLimitMs: null,
    isShown: false,
    excused: [],
    settledCount: 0,
  };
}

/** A guess with a stopped clock waits for the teacher. */
export function deadline(state: BuzzerState): number | null {
  const atMs = hostedDeadline(state);
  return atMs === Infinity ? null : atMs;
}

export function controls(state: BuzzerState): Controls {
  const firstCue = 3 * state.turn.card;
  switch (state.phase.kind) {
    case 'lead-in':
      return { cue: firstCue, offers: ['add-time'] };
    case 'question':
      return { cue: firstCue, offers: ['skip', 'add-time'] };
    case 'guess':
      return { cue: firstCue + 1, offers: deadline(state) === null ? ['skip'] : ['skip', 'add-time'] };
    case 'reveal':
      return { cue: firstCue + 2, offers: ['next'] };
    case 'handover':
    case 'over':
      return { cue: firstCue, offers: [] };
  }
}

export function allowsHost(state: BuzzerState, move: HostMove['type']): boolean {
  if (state.stage !== 'playing') return false;
  return move === 'show-word' ? state.phase.kind === 'guess' && !state.isShown : allows(state, move);
}

export function apply(draft: BuzzerState, input: Input<BuzzerIntent>, emit: Emit): string | undefined {
  const events: BuzzerEvent[] = [];
  const move = new StudioMove(draft, input.atMs, (event) => events.push({ ...event, to: 'all' }));
  const refusal = isRosterInput(input)
    ? seatPlayers(draft, input, move, (event) => events.push(event))
    : play(draft, input, move);
  if (refusal) return refusal;
  if (events.length === 0 && !isRosterInput(input)) emit({ type: 'changed', to: 'all' });
  for (const event of events) emit(event);
  return undefined;
}

function play(draft: BuzzerState, input: Input<LeadIntent | Buzz | HostMove>, move: StudioMove): string | undefined {
  const ruling = rule(draft, input, move);
  if (typeof ruling === 'string') return ruling;
  ruling();
  if (draft.phase.kind === 'over') draft.stage = 'over';
  settleVerdicts(draft);
  return undefined;
}

function seatPlayers(draft: BuzzerState, input: Stamp & RosterIntent, move: StudioMove, emit: Emit) {
  if (input.type === 'form-teams' && input.count === 0) return 'needs-teams';
  const refusal = changeRoster(draft, input);
  if (refusal) return refusal;

  if (input.type === 'form-teams') emit({ type: 'changed', to: 'all' });
  if (input.type === 'move-player') emit({ type: 'changed', to: input.player });
  // Her team must not pay for the buzz that she was removed for. A word that is up cannot be asked again.
  const isOpenGuess = draft.phase.kind === 'guess' && !draft.isShown;
  if (input.type === 'remove' && isOpenGuess && guesserOf(draft)?.seat === input.player) {
    move.dropGuess();
    emit({ type: 'changed', to: 'all' });
  }
  return undefined;
}

function rule(draft: BuzzerState, input: Input<LeadIntent | Buzz | HostMove>, move: StudioMove): Ruling {
  if (draft.stage === 'over') return 'over';
  if (input.type === 'buzz') return buzz(draft, input, move);
  if (input.seat !== HOST) return 'not-the-host';

  switch (input.type) {
    case 'deadline':
      return () => move.make('deadline');
    case 'start':
      if (draft.stage !== 'lobby') return 'already-started';
      return () => {
        draft.stage = 'playing';
        move.make('begin-round');
      };
    case 'end':
      return () => move.make('end-game');
    case 'advance-alone':
      return input.isOn === draft.advancesAlone ? 'no-change' : () => move.advanceAlone(input.isOn);
    case 'next':
    case 'skip':
    case 'add-time':
      return followCue(draft, input, move);
    default:
      return conduct(draft, input, move);
  }
}

function buzz(draft: BuzzerState, { seat, atMs, word, pressedAtMs }: Stamp & Buzz, move: StudioMove): Ruling {
  const player = draft.players[seat];
  if (!player || player.team === null) return 'no-such-seat';
  const openWord = draft.turn.card + 1;
  const { kind } = draft.phase;
  if (word > openWord || (word === openWord && (kind === 'handover' || kind === 'lead-in'))) return 'too-early';
  if (word !== openWord || kind !== 'question') return 'too-late';
  const isFresh = pressedAtMs >= atMs - BUZZ_LIFE_MS && pressedAtMs <= atMs + DRIFT_MS;
  const guesser = { team: player.team, seat };
  return isFresh ? () => move.claim(guesser, player.timeFactor) : 'too-late';
}

function followCue(draft: BuzzerState, input: Extract<LeadIntent, { cue: number }>, move: StudioMove): Ruling {
  const { cue, offers } = controls(draft);
  if (input.cue !== cue || !offers.includes(input.type)) return 'not-allowed-now';
  if (input.type === 'next') return () => move.goOn();
  if (input.type === 'skip') return () => move.skip();
  return Number.isSafeInteger(input.ms) && input.ms > 0 ? () => move.addTime(input.ms) : 'invalid';
}

function conduct(draft: BuzzerState, input: HostMove, move: StudioMove): Ruling {
  if (!allowsHost(draft, input.type)) return 'not-allowed-now';
  if (input.word !== (input.type === 'flip-verdict' ? draft.ended.length : draft.turn.card + 1)) return 'too-late';

  switch (input.type) {
    case 'start-guess':
      if (draft.teamSizes[input.team] === undefined) return 'no-such-team';
      return () => move.claim({ team: input.team, seat: null }, 1);
    case 'show-word':
      return () => move.showForVerdict();
    case 'flip-verdict': {
      const last = draft.ended.at(-1);
      const isChange = last && FLIPPED[last.outcome] === (input.isRight ? 'right' : 'wrong');
      return isChange ? () => move.make(input.type) : 'no-change';
    }
    default: {
      const { type } = input;
      return () => move.make(type);
    }
  }
}

/** A verdict can be flipped until the next word ends, so only then is it listed as the pupil's answer. */
function settleVerdicts(draft: BuzzerState): void {
  const finalCount = draft.stage === 'over' ? draft.ended.length : Math.max(0, draft.ended.length - 1);
  for (const word of draft.ended.slice(draft.settledCount, finalCount)) {
    const seat = guesserOf(draft, word.card)?.seat ?? null;
    const isExcused = word.outcome === 'timeout' && draft.excused.includes(word.card);
    if (seat === null || word.outcome === 'unanswered' || isExcused) continue;
    draft.answers = appended(draft.answers, { ...answerTo(draft, word), seat });
  }
  draft.settledCount = finalCount;
}
