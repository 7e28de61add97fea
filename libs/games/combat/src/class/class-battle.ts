import { afterTurn, changeRoll, isRollIntent, startRoll, viewRoll, whoIsCalled } from '@teneffus/engine';
import { appended, createStep, EMPTY_LEDGER, entriesOf, HOST, type Game, type Input } from '@teneffus/engine';
import { combatGame } from '../combat-game';
import { playerHp } from '../formulas';
import { apply as applyToCombat } from '../rules';
import type { CombatEvent } from '../state';
import type {
  ClassBattleIntent,
  ClassBattleResult,
  ClassBattleSetup,
  ClassBattleState,
  ClassBattleView,
} from './state';

export interface ClassBattleTypes {
  setup: ClassBattleSetup;
  state: ClassBattleState;
  intent: ClassBattleIntent;
  event: CombatEvent;
  view: ClassBattleView;
  result: ClassBattleResult;
}

type Emit = (event: CombatEvent) => void;

const copy = (state: ClassBattleState) => ({ ...state, combat: { ...state.combat } });
const deadline = ({ combat }: ClassBattleState) => combatGame.deadline(combat);
const isDown = ({ combat }: ClassBattleState) => combat.playerHp === 0 && combat.phase.kind === 'dealing';

/** The battle as a whole class fights it: one pupil after another, and no defeat is the end. */
export const classBattleGame: Game<ClassBattleTypes> = {
  id: 'class-battle',
  // Its logs also depend on the battle's own rules. Add to this when only those here change.
  rulesVersion: combatGame.rulesVersion,
  start: ({ combat, callOrder, absent }, seed) => ({
    nowMs: 0,
    combat: combatGame.start(combat, seed),
    roll: startRoll(callOrder, absent),
    called: EMPTY_LEDGER,
    rallies: 0,
  }),
  step: createStep({ copy, deadline, apply }),
  deadline,
  view,
  result,
};

function apply(draft: ClassBattleState, input: Input<ClassBattleIntent>, emit: Emit): string | undefined {
  const { combat } = draft;
  if (input.seat !== HOST) return 'host-only';
  if (combat.phase.kind === 'over') return 'over';

  if (isRollIntent(input)) {
    const roll = changeRoll(draft.roll, input);
    if (!roll) return 'not-on-the-roll';
    draft.roll = roll;
  } else if (input.type === 'asked') {
    const [called = null] = whoIsCalled(draft.roll);
    if (isDown(draft)) return 'down';
    if ((input.by ?? null) !== called) return 'not-her-turn';
    const fault = applyToCombat(combat, input, emit);
    if (fault) return fault;
    draft.called = appended(draft.called, called);
    draft.roll = afterTurn(draft.roll);
  } else if (input.type === 'rally') {
    if (!isDown(draft)) return 'not-down';
    // The enemy keeps its wounds, and strikes more gently from now on.
    combat.playerHp = playerHp(combat.setup.settings, combat.checkpoint.layer);
    combat.checkpoint = { ...combat.checkpoint, defeats: combat.checkpoint.defeats + 1 };
    draft.rallies++;
  } else if (input.type === 'retire') {
    combat.phase = { kind: 'over', ending: 'retired' };
    emit({ type: 'ended', ending: 'retired' });
  } else if (input.type === 'proceed' && combat.phase.kind === 'correction') {
    combat.phase = { kind: 'dealing' };
  } else {
    return applyToCombat(combat, input as Parameters<typeof applyToCombat>[1], emit);
  }
  return undefined;
}

function view(state: ClassBattleState): ClassBattleView {
  const shown = combatGame.view(state.combat, 'board');
  return {
    ...shown,
    summary: shown.summary && { ...shown.summary, next: null },
    roll: viewRoll(state.roll),
    atBoard: state.called.open.at(-1) ?? null,
    isDown: isDown(state),
  };
}

function result({ combat, called, rallies }: ClassBattleState): ClassBattleResult {
  const { next, answers, ...earned } = combatGame.result(combat);
  const seats = entriesOf(called);
  return {
    ...earned,
    rallies,
    questionIds: [...new Set(answers.map(({ questionId }) => questionId))],
    answers: answers.map((answer, place) => ({ ...answer, by: seats[place] ?? null })),
  };
}
