import { HOST, type Input, type Random } from '@teneffus/engine';
import { combatGame } from './combat-game';
import type { CombatSetup } from './setup';
import type { CombatIntent, CombatState } from './state';

/** A fight this long is one that no child would finish, so the bot gives up. */
const MAX_QUESTIONS_PER_FIGHT = 1000;
const QUESTION = { id: 'bot', revision: 0, skill: 'bot' };

export interface Fight {
  layer: number;
  place: number;
  questions: number;
}

export interface BotRun {
  /** The run is over. */
  state: CombatState;
  /** The last one is lost, unless the run is won. */
  fights: Fight[];
}

/** Plays one run through the game's own step, and is right with a fixed probability. */
export function playAsBot(setup: CombatSetup, accuracy: number, random: Random): BotRun {
  const fights: Fight[] = [];
  let state = combatGame.start(setup, random.below(2 ** 31));

  const nextInputs = (): Input<CombatIntent>[] => {
    const { phase, nowMs: atMs, place, checkpoint } = state;
    if (phase.kind === 'fallen') return [{ id: '', seat: HOST, atMs: phase.endsAtMs, type: 'deadline' }];
    if (phase.kind !== 'dealing') return [{ id: '', seat: HOST, atMs, type: 'proceed' }];

    let fight = fights.at(-1);
    if (fight?.place !== place) fights.push((fight = { layer: checkpoint.layer, place, questions: 0 }));
    if (++fight.questions > MAX_QUESTIONS_PER_FIGHT) return [{ id: '', seat: HOST, atMs, type: 'retire' }];
    return [
      { id: '', seat: HOST, atMs, type: 'asked', question: QUESTION, limitMs: null },
      { id: '', seat: HOST, atMs, type: 'answered', given: '', right: random.below(10_000) < accuracy * 10_000 },
    ];
  };

  while (state.phase.kind !== 'over') state = combatGame.step(state, nextInputs()).state;
  return { state, fights };
}
