import { turnToShow } from './as-battle';

const asked = (number, changes = {}) => ({
  ...{ kind: 'question', number, askedAtMs: 0, endsAtMs: 30_000 },
  ...{ question: { id: 'q' }, face: { prompt: 'Başkent?' }, ...changes },
});

describe('the turn that a pupil is shown', () => {
  it('keeps its question’s objects when only the clock changes, so that what she has typed stays', () => {
    const shown = asked(1);
    const later = turnToShow({ phase: 'fallen', turn: asked(1, { endsAtMs: null }) }, shown);
    expect(later.endsAtMs).toBeNull();
    expect(later.face).toBe(shown.face);
    expect(later.question).toBe(shown.question);
  });

  it('takes new ones when the same question is asked again', () => {
    const shown = asked(1);
    expect(turnToShow({ phase: 'fight', turn: asked(2) }, shown).face).not.toBe(shown.face);
  });

  it('stays until the next is dealt, but not through a break', () => {
    const [shown, turn] = [asked(1), { kind: 'waiting', number: 1 }];
    expect(turnToShow({ phase: 'fight', turn }, shown)).toBe(shown);
    expect(turnToShow({ phase: 'fallen', turn }, shown)).toBe(turn);
  });
});
