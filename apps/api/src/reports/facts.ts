import { TABLE_SIZE } from '@teneffus/contracts';
import { factOf } from '@teneffus/questions/arithmetic';

type Factors = [smaller: number, larger: number];

/** 6×9 is two steps from 7×8. A product from further off is a guess that happens to be in the table. */
const NEAR = 2;

const upTo = (last: number) => Array.from({ length: last }, (_, place) => place + 1);

export const TABLE_FACTS = new Map(
  upTo(TABLE_SIZE).flatMap((b) => upTo(b).map((a): [string, Factors] => [`mul:${a}x${b}`, [a, b]])),
);

/** 8×7 is reported as 7×8. */
export const TURNED_FACTS = Object.fromEntries([...TABLE_FACTS].map(([id, [a, b]]) => [`mul:${b}x${a}`, id]));

/** SQL for an answer's question id, with a turned fact put straight. */
export const FACT_ID = `CASE WHEN set_id IS NULL
  THEN coalesce('${JSON.stringify(TURNED_FACTS)}'::jsonb ->> question_id, question_id) ELSE question_id END`;

/** The sum that a pupil may have had in mind: a neighbour in the times table, or the same numbers with another sign. */
export function factAnsweredBy(given: string, askedId: string): string | null {
  return [...withAnotherSign(askedId), ...neighboursOf(askedId)].find((id) => factOf(id).answer === given) ?? null;
}

function withAnotherSign(id: string): string[] {
  const [, kind, a = '', b = ''] = /^(add|sub|mul|div):(\d+)\D(\d+)$/.exec(id) ?? [];
  if (kind === 'add') return [...(Number(a) > Number(b) ? [`sub:${a}-${b}`] : []), `mul:${a}x${b}`];
  if (kind === 'div') return [`sub:${a}-${b}`];
  return kind ? [`add:${a}+${b}`] : [];
}

function neighboursOf(id: string): string[] {
  const asked = TABLE_FACTS.get(id);
  if (!asked) return [];
  const stepsTo = ([a, b]: Factors) => Math.abs(a - asked[0]) + Math.abs(b - asked[1]);
  return [...TABLE_FACTS]
    .filter(([, factors]) => stepsTo(factors) <= NEAR)
    .sort(([, a], [, b]) => stepsTo(a) - stepsTo(b))
    .map(([neighbour]) => neighbour);
}
