import { appended, EMPTY_LEDGER, HOST, Random, type Input } from '@teneffus/engine';
import { exchangeBlows } from './exchange';
import { enemyHp, playerHp, pointsFor, share } from './formulas';
import { FIGHTS_PER_LAYER, type CombatSetup } from './setup';
import { foeOf, type CombatEvent, type CombatIntent, type CombatState, type Ending, type Phase } from './state';
import { LAYER_COUNT } from './table';

type Emit = (event: CombatEvent) => void;

const FALL_MS = { normal: 1100, boss: 2200 };

export function start(setup: CombatSetup, seed: number): CombatState {
  const { from } = setup;
  return {
    setup,
    random: Random.fromSeed(seed).save(),
    nowMs: 0,
    phase: { kind: 'map' },
    checkpoint: from,
    place: 0,
    playerHp: playerHp(setup.settings, from.layer),
    foeHp: 0,
    isFlawless: true,
    combo: from.combo,
    bestCombo: from.combo,
    points: 0,
    abilitiesMet: [],
    answers: EMPTY_LEDGER,
  };
}

export function deadline({ phase }: CombatState): number | null {
  return phase.kind === 'question' || phase.kind === 'fallen' ? phase.endsAtMs : null;
}

export function apply(draft: CombatState, input: Input<CombatIntent>, emit: Emit): string | undefined {
  if (input.seat !== HOST) return 'host-only';
  const { phase } = draft;

  if (input.type === 'asked' && phase.kind === 'dealing') {
    const { question, atMs, limitMs } = input;
    draft.phase = { kind: 'question', question, askedAtMs: atMs, endsAtMs: limitMs === null ? null : atMs + limitMs };
  } else if (input.type === 'answered' && phase.kind === 'question') {
    settle(draft, phase, input, emit);
  } else if (input.type === 'deadline' && phase.kind === 'question') {
    settle(draft, phase, { given: null, right: false, atMs: input.atMs }, emit);
  } else if (input.type === 'deadline') {
    moveOn(draft, emit);
  } else if (input.type === 'proceed' && phase.kind === 'map') {
    meetFoe(draft, emit);
  } else if (input.type === 'proceed' && (phase.kind === 'entrance' || phase.kind === 'correction')) {
    if (draft.playerHp > 0) draft.phase = { kind: 'dealing' };
    else end(draft, 'defeated', emit);
  } else if (input.type === 'retire' && phase.kind !== 'over') {
    end(draft, draft.playerHp > 0 ? 'retired' : 'defeated', emit);
  } else {
    return 'not-allowed-now';
  }
  return undefined;
}

function settle(
  draft: CombatState,
  { question, askedAtMs }: Extract<Phase, { kind: 'question' }>,
  { given, right, atMs }: { given: string | null; right: boolean; atMs: number },
  emit: Emit,
): void {
  const { id: questionId, revision, skill } = question;
  draft.answers = appended(draft.answers, {
    seat: 0,
    questionId,
    revision,
    skill,
    given,
    right,
    timeMs: atMs - askedAtMs,
  });
  exchangeBlows(draft, right, emit);

  // Even the miss that defeats her is corrected first.
  if (!right) draft.phase = { kind: 'correction', question, given };
  else if (draft.foeHp > 0) draft.phase = { kind: 'dealing' };
  else fell(draft, atMs, emit);
}

function fell(draft: CombatState, atMs: number, emit: Emit): void {
  const foe = foeOf(draft);
  const { settings } = draft.setup;
  const fullHp = playerHp(settings, draft.checkpoint.layer);
  const healed = Math.min(share(fullHp, settings.healPercent), fullHp - draft.playerHp);
  const points = pointsFor(foe, draft.checkpoint.layer, draft.isFlawless);
  draft.playerHp += healed;
  draft.points += points;
  draft.phase = { kind: 'fallen', endsAtMs: atMs + FALL_MS[foe.type] };
  emit({ type: 'fell', foe, points, healed });
}

function moveOn(draft: CombatState, emit: Emit): void {
  const { layer } = draft.checkpoint;
  if (draft.place < FIGHTS_PER_LAYER - 1) {
    draft.place++;
    meetFoe(draft, emit);
  } else if (layer === LAYER_COUNT) {
    end(draft, 'won', emit);
  } else {
    draft.checkpoint = { layer: layer + 1, combo: draft.combo, defeats: 0 };
    draft.place = 0;
    draft.playerHp = playerHp(draft.setup.settings, layer + 1);
    draft.phase = { kind: 'map' };
    emit({ type: 'checkpoint', checkpoint: draft.checkpoint });
  }
}

function meetFoe(draft: CombatState, emit: Emit): void {
  const foe = foeOf(draft);
  const isBoss = foe.type === 'boss';
  const newAbility = foe.ability && !draft.abilitiesMet.includes(foe.ability.id) ? foe.ability.id : null;
  if (newAbility !== null) draft.abilitiesMet = [...draft.abilitiesMet, newAbility];
  draft.foeHp = enemyHp(foe, draft.checkpoint.layer);
  draft.isFlawless = true;
  draft.phase = { kind: isBoss || newAbility !== null ? 'entrance' : 'dealing' };
  emit({ type: 'appeared', isBoss });
}

function end(draft: CombatState, ending: Ending, emit: Emit): void {
  draft.phase = { kind: 'over', ending };
  emit({ type: 'ended', ending });
}
