// One pupil's way from question to question.
import { appended, isHere, type Input, type Seat, type Stamp } from '@teneffus/engine';
import { exchangeBlows } from '../exchange';
import { comboLoss, hitDamage } from '../formulas';
import type { CombatEvent } from '../state';
import { change, setClock } from './clocks';
import { seeWhoStands } from './fights';
import type { Asking, Dealing, Emit, Fighter, PupilIntent, RaidState } from './state';

export function newFighter({ field }: RaidState, atMs: number): Fighter {
  const { combo } = field.checkpoint;
  return {
    ...{ turn: { kind: 'waiting' }, number: 0, activeAtMs: atMs },
    ...{ combo, bestCombo: combo, hits: 0, damage: 0, lastHit: 0 },
  };
}

export const wantsQuestion = ({ phase, fighters, players }: RaidState, seat: Seat) =>
  phase.kind === 'fight' && fighters[seat]?.turn.kind === 'waiting' && isHere(players[seat]);

export function ask(draft: RaidState, input: Stamp & Dealing, emit: Emit): string | undefined {
  const { id, seat, type, atMs, player, ...asking } = input;
  const fighter = draft.fighters[player];
  if (!fighter || !wantsQuestion(draft, player)) return 'not-allowed-now';
  const turn = { kind: 'question', asking, askedAtMs: atMs, endsAtMs: null } as const;
  change(draft, player, { turn, number: fighter.number + 1 });
  setClock(draft, player, atMs);
  emit({ type: 'changed', to: player });
  return undefined;
}

export function takeTurn(draft: RaidState, input: Input & PupilIntent, emit: Emit): string | undefined {
  const { seat, atMs } = input;
  const fighter = draft.fighters[seat];
  if (!fighter || draft.players[seat]?.presence === 'removed') return 'no-such-seat';
  if (input.number !== fighter.number) return 'not-her-question';
  const { turn } = fighter;

  if (input.type === 'answered' && turn.kind === 'question') {
    const { given, right } = input;
    settle(draft, fighter, turn.asking, { seat, atMs, given, right, timeMs: atMs - turn.askedAtMs }, emit);
  } else if (input.type === 'concede' && turn.kind === 'late') {
    settle(draft, fighter, turn.asking, { seat, atMs, given: null, right: false, timeMs: turn.timeMs }, emit);
  } else if (input.type === 'proceed' && (turn.kind === 'correction' || turn.kind === 'resting')) {
    change(draft, seat, { turn: { kind: 'waiting' }, activeAtMs: atMs });
  } else if (input.type === 'answered') {
    return turn.kind === 'late' || turn.kind === 'resting' ? 'too-late' : 'already-answered';
  } else {
    return 'not-allowed-now';
  }
  return undefined;
}

interface Verdict {
  seat: Seat;
  atMs: number;
  given: string | null;
  right: boolean;
  timeMs: number;
}

function settle(draft: RaidState, fighter: Fighter, asking: Asking, { atMs, ...verdict }: Verdict, emit: Emit): void {
  const { seat, given, right } = verdict;
  const { id: questionId, revision, skill } = asking.question;
  draft.answers = appended(draft.answers, { ...verdict, questionId, revision, skill, isRetry: asking.isRetry });

  const isFighting = draft.phase.kind === 'fight';
  const { combo, events } = isFighting ? exchange(draft, fighter, right) : bank(draft, fighter, right);
  change(draft, seat, {
    turn: right ? { kind: 'waiting' } : { kind: 'correction', asking, given },
    combo,
    activeAtMs: atMs,
    ...(right && {
      bestCombo: Math.max(fighter.bestCombo, combo),
      hits: fighter.hits + 1,
      damage: fighter.damage + hitDamage(draft.field.setup.settings, combo),
      lastHit: events.find((event) => event.type === 'hit')?.damage ?? 0,
    }),
  });
  for (const event of events) emit({ ...event, to: seat });
  if (isFighting) seeWhoStands(draft, atMs, emit);
}

interface Outcome {
  combo: number;
  events: CombatEvent[];
}

function exchange(draft: RaidState, { combo, bestCombo }: Fighter, isRight: boolean): Outcome {
  const events: CombatEvent[] = [];
  const duel = { ...draft.field, combo, bestCombo, isFlawless: false };
  exchangeBlows(duel, isRight, (event) => events.push(event), draft.party);
  const { random, playerHp, foeHp } = duel;
  draft.field = { ...draft.field, random, playerHp, foeHp };
  if (!isRight) draft.strikes++;
  if (events.some(({ type }) => type === 'ability')) draft.tricks++;
  return { combo: duel.combo, events };
}

/** An enemy falls while nearly everyone else is in the middle of a question. Her hit is kept for the next, and nobody strikes. */
function bank(draft: RaidState, fighter: Fighter, isRight: boolean): Outcome {
  const { settings } = draft.field.setup;
  if (!isRight) return { combo: fighter.combo - comboLoss(settings, fighter.combo), events: [] };
  const combo = fighter.combo + 1;
  const damage = hitDamage(settings, combo);
  draft.banked += damage;
  return { combo, events: [{ type: 'hit', damage, combo }] };
}
