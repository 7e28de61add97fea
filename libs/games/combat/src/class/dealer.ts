import { fingerprint, type Answered, type Asked, type Input, type Intent, type Run } from '@teneffus/engine';
import { isAnswered, isAsked, PACES, randomFor, SetDealer, withFewerChoices, type Pace } from '@teneffus/questions';
import { ArithmeticDealer } from '@teneffus/questions/arithmetic';
import type { ClassBattleTypes } from './class-battle';
import type { ClassBattleSetup } from './state';

/** What the called pupil's own settings change in her question. */
export interface Needs {
  pace: Pace;
  fewerChoices: boolean;
}

const PACE_IDS = Object.keys(PACES) as Pace[];
const ALL_NEEDS = [false, true].flatMap((fewerChoices) => PACE_IDS.map((pace) => ({ pace, fewerChoices })));

const slower = (a: Pace, b: Pace) => ((PACES[a] ?? Infinity) > (PACES[b] ?? Infinity) ? a : b);

/** Asks from the battle's set or its skills. It knows only the setup, the seed and the log, so any host can be it. */
export class ClassBattleDealer {
  private readonly dealer: SetDealer | ArithmeticDealer;

  constructor(
    private readonly setup: ClassBattleSetup,
    private readonly seed: number,
    private readonly log: readonly Intent[],
  ) {
    this.dealer = setup.set ? new SetDealer(setup.set, seed, log) : new ArithmeticDealer(setup.skills, seed, log);
  }

  ask(needs?: Needs): Asked {
    const pace = slower(this.setup.pace, needs?.pace ?? 'usual');
    if (this.dealer instanceof ArithmeticDealer) return this.dealer.ask(pace);

    const asked = this.dealer.askNext(pace);
    const question = this.dealer.find(asked.question.id);
    if (!question || !needs?.fewerChoices) return asked;
    const random = randomFor(this.seed + 1, this.log.filter(isAsked).length);
    return { ...asked, order: withFewerChoices(question, asked.order ?? [], random) };
  }

  judge(given: string): Answered {
    return this.dealer.judge(given);
  }
}

/**
 * Deals and judges a log again from a place on, and gives the first input that this dealer
 * would not have logged. Any pupil's needs will do, since her settings may have changed meanwhile.
 */
export function findMisdeal(
  { setup, seed, inputs }: Pick<Run<ClassBattleTypes>, 'setup' | 'seed' | 'inputs'>,
  from = 0,
): Input | null {
  for (const [place, input] of inputs.entries()) {
    if (place < from || (!isAsked(input) && !isAnswered(input))) continue;
    if (!agrees(new ClassBattleDealer(setup, seed, inputs.slice(0, place)), input)) return input;
  }
  return null;
}

/** A log from elsewhere may lack any field. */
function agrees(
  dealer: ClassBattleDealer,
  logged: (Partial<Asked> & Pick<Asked, 'type'>) | (Partial<Answered> & Pick<Answered, 'type'>),
): boolean {
  if (logged.type === 'answered')
    return logged.given !== undefined && dealer.judge(logged.given).right === logged.right;
  return ALL_NEEDS.some((needs) => fingerprint(dealer.ask(needs)) === fingerprint(logged));
}
