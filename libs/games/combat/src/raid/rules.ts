import { changeRoster, copyRoster, emptyLobby, HOST, isRosterInput, Random } from '@teneffus/engine';
import type { Controls, Input, LeadIntent, RosterIntent, Stamp } from '@teneffus/engine';
import { playerHp } from '../formulas';
import { addTime, change, earlier, setClock, soundAlarm } from './clocks';
import { breakEnd, finish, goOn, meetFoe, passFoe, rally } from './fights';
import type { RaidSetup } from './setup';
import type { Emit, RaidIntent, RaidState } from './state';
import { ask, newFighter, takeTurn } from './turns';

export function start(setup: RaidSetup, seed: number): RaidState {
  const { settings, from } = setup.combat;
  return {
    ...emptyLobby(setup),
    setup,
    field: {
      setup: setup.combat,
      random: Random.fromSeed(seed).save(),
      checkpoint: from,
      place: 0,
      playerHp: playerHp(settings, from.layer),
      foeHp: 0,
    },
    phase: { kind: 'lobby' },
    fighters: [],
    abilitiesMet: [],
    ...{ cue: 0, party: 1, banked: 0, beaten: 0, strikes: 0, tricks: 0 },
    ...{ alarmMs: null, heldAtMs: 0, final: null },
  };
}

export function copy(state: RaidState): RaidState {
  return { ...copyRoster(state), field: { ...state.field }, fighters: [...state.fighters] };
}

const breakEndOf = ({ phase }: RaidState) => ('endsAtMs' in phase ? phase.endsAtMs : null);

export const deadline = (state: RaidState) => earlier(state.alarmMs, breakEndOf(state));

export function controls({ phase, cue, setup }: RaidState): Controls {
  const offers: Record<typeof phase.kind, Controls['offers']> = {
    lobby: [],
    entrance: ['next', 'skip'],
    fight: setup.pace === 'off' ? ['skip'] : ['skip', 'add-time'],
    fallen: ['next'],
    down: ['next'],
    over: [],
  };
  return { cue, offers: offers[phase.kind] };
}

export function apply(draft: RaidState, input: Input<RaidIntent>, emit: Emit): string | undefined {
  if (isRosterInput(input)) return changeParty(draft, input, emit);
  if (draft.stage === 'over') return 'over';
  if (input.type === 'answered' || input.type === 'concede' || input.type === 'proceed')
    return takeTurn(draft, input, emit);
  if (input.seat !== HOST) return 'not-the-host';

  const { atMs } = input;
  switch (input.type) {
    case 'asked':
      return ask(draft, input, emit);
    case 'deadline':
      if (draft.alarmMs === atMs) soundAlarm(draft, atMs, emit);
      if (breakEndOf(draft) === atMs) goOn(draft, atMs, emit);
      return undefined;
    case 'rally':
      if (draft.phase.kind !== 'down') return 'not-allowed-now';
      rally(draft, atMs, emit);
      return undefined;
    default:
      return lead(draft, input, emit);
  }
}

function changeParty(draft: RaidState, input: Stamp & RosterIntent, emit: Emit): string | undefined {
  if (input.type === 'form-teams' && input.count > 0) return 'no-such-teams';
  const refusal = changeRoster(draft, input);
  if (refusal !== undefined) return refusal;

  const { seat, atMs } = input;
  if (input.type === 'join') draft.fighters.push(newFighter(draft, atMs));
  if (input.type === 'remove') change(draft, input.player, { turn: { kind: 'waiting' } });
  // Her question waits for her, so an answer that her device is still trying to send counts.
  if (input.type === 'away' || input.type === 'back') setClock(draft, seat, atMs);
  if (input.type === 'back') change(draft, seat, { activeAtMs: atMs });
  if (input.type === 'away' && draft.fighters[seat]?.turn.kind === 'late') {
    change(draft, seat, { turn: { kind: 'resting' } });
    emit({ type: 'changed', to: seat });
  }
  return undefined;
}

function lead(draft: RaidState, input: Stamp & LeadIntent, emit: Emit): string | undefined {
  const { atMs } = input;
  if ('cue' in input && (input.cue !== draft.cue || !controls(draft).offers.includes(input.type)))
    return 'not-allowed-now';

  switch (input.type) {
    case 'start':
      if (draft.stage !== 'lobby') return 'already-started';
      draft.stage = 'playing';
      meetFoe(draft, atMs, emit);
      break;
    case 'next':
      goOn(draft, atMs, emit);
      break;
    case 'skip':
      passFoe(draft, atMs, emit);
      break;
    case 'add-time':
      if (!Number.isSafeInteger(input.ms) || input.ms <= 0) return 'invalid';
      addTime(draft, input.ms);
      emit({ type: 'changed', to: 'all' });
      break;
    case 'advance-alone':
      advanceAlone(draft, input.isOn, atMs);
      break;
    case 'end':
      finish(draft, atMs, emit);
      break;
    default:
      return 'no-such-move';
  }
  return undefined;
}

function advanceAlone(draft: RaidState, isOn: boolean, atMs: number): void {
  if (draft.advancesAlone === isOn) return;
  draft.advancesAlone = isOn;
  const { kind } = draft.phase;
  if (kind === 'fallen' || kind === 'down') draft.phase = { kind, endsAtMs: breakEnd(draft, kind, atMs) };
}
