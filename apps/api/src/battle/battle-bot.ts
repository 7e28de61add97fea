import type { IssuedBattle } from '@teneffus/contracts';
import { Table } from '@teneffus/engine';
import { combatGame, type CombatTypes } from '@teneffus/games/combat';
import { ArithmeticDealer, factOf, skillsOfGrade } from '@teneffus/questions/arithmetic';

/** Plays as a browser would: right for so many questions, and then wrong until the run is over. */
export function playBattle({ setup, seed }: IssuedBattle, grade: number, rightAnswers: number): Table<CombatTypes> {
  const table = new Table(combatGame, setup, seed);
  const dealer = () => new ArithmeticDealer(skillsOfGrade(grade), seed, table.inputs);
  for (let asked = 0, { phase } = table.view(); phase.kind !== 'over'; { phase } = table.view()) {
    if (phase.kind === 'fallen') table.wait(3000);
    else if (phase.kind === 'dealing') table.send(dealer().ask('usual'));
    else if (phase.kind !== 'question') table.send({ type: 'proceed' });
    else if (++asked <= rightAnswers) table.send(dealer().judge(factOf(phase.question.id).answer));
    else if (asked % 2 === 0) table.send(dealer().judge('-1'));
    else table.wait(60_000);
  }
  return table;
}
