import type { HardQuestion, Headline, PupilResults } from '@teneffus/contracts';
import { groupBy } from './evidence';
import { confusionIn, isWorthTeaching } from './ranking';

/** The one thing to teach next. A question is more use to a teacher than a skill, so it comes first if it can. */
export function headlineOf(pupils: readonly PupilResults[], [hardest]: readonly HardQuestion[]): Headline {
  if (pupils.every(({ answered }) => answered === 0)) return { kind: 'no-answers' };

  const weakest = weakestSkill(pupils);
  if (hardest && isWorthTeaching(hardest, pupils.length)) {
    const { questionId, skill, missedBy } = hardest;
    if (weakest && weakest.skill !== skill && weakest.pupilIds.length >= 2 * missedBy.length) return weakest;
    const confusion = confusionIn(hardest, pupils.length);
    if (!confusion) return { kind: 'question', questionId, pupilIds: missedBy };
    const { confusedWith, given, pupilIds } = confusion;
    return { kind: 'confusion', questionId, confusedWith, given, pupilIds };
  }
  if (weakest) return weakest;

  const judged = pupils.filter(({ skills }) => skills.some(({ standing }) => standing !== 'thin'));
  return { kind: 2 * judged.length >= pupils.length ? 'all-well' : 'too-early' };
}

function weakestSkill(pupils: readonly PupilResults[]): Extract<Headline, { kind: 'skill' }> | undefined {
  const struggles = pupils
    .flatMap(({ id, skills }) => skills.map((result) => ({ id, ...result })))
    .filter(({ standing }) => standing === 'struggling')
    .sort((a, b) => (a.mastery ?? 0) - (b.mastery ?? 0));
  const [most] = [...groupBy(struggles, ({ skill }) => skill).values()].sort((a, b) => b.length - a.length);
  return most && { kind: 'skill', skill: most[0].skill, pupilIds: most.map(({ id }) => id) };
}
