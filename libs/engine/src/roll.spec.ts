import fc from 'fast-check';
import { afterTurn, changeRoll, startRoll, viewRoll, whoIsCalled } from './roll';

/** A step is `turn`, `skipped`, or a mark such as `absent 2`. Gives who had each turn. */
function turnsAfter(seats, steps) {
  let roll = startRoll([seats]);
  const turns = [];
  for (const [type, by] of steps.map((step) => step.split(' '))) {
    const [called] = whoIsCalled(roll);
    if (type === 'turn') turns.push(called);
    roll = type === 'turn' ? afterTurn(roll) : (changeRoll(roll, { type, by: by ? Number(by) : called }) ?? roll);
  }
  return turns;
}
const turns = (count) => Array(count).fill('turn');

describe('calling pupils in turn', () => {
  it('calls a skipped pupil again before anybody has a second turn', () => {
    expect(turnsAfter([1, 2, 3], ['skipped', ...turns(6)])).toEqual([2, 3, 1, 2, 3, 1]);
  });

  it('moves on past pupils who are skipped again, and past the last of a lap', () => {
    expect(turnsAfter([1, 2, 3], ['turn', 'skipped', 'skipped', 'skipped', 'skipped', 'turn'])).toEqual([1, 1]);
    expect(turnsAfter([1, 2], ['turn', 'skipped', ...turns(2)])).toEqual([1, 1, 2]);
  });

  it('owes a latecomer one turn, and not those that she missed', () => {
    const steps = ['absent 3', ...turns(5), 'returned 3', ...turns(5)];
    expect(turnsAfter([1, 2, 3], steps)).toEqual([1, 2, 1, 2, 1, 2, 3, 1, 2, 3]);
  });

  it('calls nobody of a team that is all absent, and counts those who are present', () => {
    const roll = afterTurn(startRoll([[2], [3, 4, 5]], [2, 5]));
    expect(viewRoll(roll)).toEqual([
      { called: null, absent: [2], presentCount: 0, doneCount: 0 },
      { called: 4, absent: [5], presentCount: 2, doneCount: 1 },
    ]);
  });

  it.each([
    ['skipped', 2],
    ['absent', 3],
    ['returned', 1],
    ['absent', 9],
  ])('refuses %s for seat %d', (type, by) => {
    expect(changeRoll(startRoll([[1, 2, 3]], [3]), { type, by })).toBeNull();
  });

  it('gives everybody who stays a turn before anybody gets two, whoever comes and goes', () => {
    const step = fc.constantFrom('turn', 'turn', 'turn', 'absent 4', 'returned 4', 'absent 5', 'returned 5');
    const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const had = turnsAfter([1, 4, 2, 5, 3], steps);
      const countOf = (seat) => had.filter((called) => called === seat).length;
      expect(Math.max(...[1, 2, 3, 4, 5].map(countOf)) - Math.min(...[1, 2, 3].map(countOf))).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 6 });
  });
});
