import { checkQuestions, writeQuestionsCsv, writeQuestionsXlsx } from '@teneffus/formats';
import type { QuestionContent } from '@teneffus/questions';

const SIZES = [2000, 20_000];
const WRITERS = { csv: writeQuestionsCsv, xlsx: writeQuestionsXlsx };
const REPEATS = 5;

function questions(length: number): QuestionContent[] {
  return Array.from({ length }, (_, at) => ({
    type: 'text',
    prompt: `Yağmurdan sonra gökyüzünde görülen, yedi renkli ${at}. kuşak`,
    answers: [`gökkuşağı ${at}`],
  }));
}

async function medianTime(bytes: Uint8Array, expected: number): Promise<number> {
  const times: number[] = [];
  while (times.length < REPEATS) {
    const start = performance.now();
    const { items } = await checkQuestions(bytes);
    times.push(performance.now() - start);
    if (items.length !== expected) throw new Error(`Read ${items.length} questions of ${expected}`);
  }
  return Math.round(times.sort((a, b) => a - b)[Math.floor(REPEATS / 2)] ?? 0);
}

/** Milliseconds from a file's bytes to its checked questions. */
export async function run(): Promise<Record<string, number>> {
  const results: Record<string, number> = {};
  for (const [format, write] of Object.entries(WRITERS)) {
    for (const size of SIZES) results[`${format}${size}RowsMs`] = await medianTime(write(questions(size), 'tr'), size);
  }
  return results;
}
