// A pupil's view of the raid, in the shapes that the battle's arena and panels draw.
import type { Phase } from '@teneffus/games/combat';
import type { RaidPupilView, TurnView } from '@teneffus/games/combat/raid';
import type { SetRound } from '@teneffus/questions';
import type { FightView } from '../../fight-view';

export function phaseOf(turn: TurnView): Phase {
  if (turn.kind === 'question')
    return { kind: 'question', question: turn.question, askedAtMs: turn.askedAtMs, endsAtMs: turn.endsAtMs };
  return turn.kind === 'correction'
    ? { kind: 'correction', question: turn.question, given: turn.given }
    : { kind: 'dealing' };
}

/** The arena follows the enemy, even while she is still finishing a question. */
export function arenaPhaseOf({ phase, turn }: RaidPupilView): Phase {
  if (phase === 'fallen') return { kind: 'fallen', endsAtMs: 0 };
  return phase === 'entrance' ? { kind: 'entrance' } : phaseOf(turn);
}

export function fightView({ layer, place, foe, help, own }: RaidPupilView, phase: Phase): FightView {
  return {
    ...{ phase, place, help, combo: own.combo, score: own.score },
    checkpoint: { layer, combo: 0, defeats: 0 },
    player: null,
    foe: foe && { ...foe, health: null },
  };
}

export function roundOf(turn: TurnView): SetRound | null {
  if (!('face' in turn) || !turn.face) return null;
  const verdict = turn.kind === 'correction' && turn.key ? { ...turn.key, given: turn.given, right: false } : null;
  return { id: turn.question.id, face: turn.face, verdict };
}

/**
 * What to show once `turn` has arrived. The panels clear what she has typed when they get a new question object,
 * so a question keeps its own when only its clock changes. It also stays for the moment before the next is dealt.
 */
export function turnToShow({ turn, phase }: Pick<RaidPupilView, 'turn' | 'phase'>, shown?: TurnView): TurnView {
  if (!shown || !('face' in shown) || shown.number !== turn.number) return turn;
  if ('face' in turn) return { ...turn, question: shown.question, face: shown.face };
  return turn.kind === 'waiting' && phase === 'fight' ? shown : turn;
}
