import { unmasked } from './gift-blocks';
import { aroundMiddle } from './moodle-number';
import type { MoodleAnswer, MoodleQuestion } from './moodle-question';
import { readMoodleText, type MoodleText, type TextFormat } from './moodle-text';

const FORMAT = /^\s*\[(html|moodle|markdown|plain)\]/;
const WEIGHT = /^\s*%(-?\d{1,3}(?:[.,]\d*)?)%/;
const TRUTH = /^(?:(T|TRUE|[Tt]rue)|F|FALSE|[Ff]alse)\s*(?:#|$)/;

export const formatOf = (text: string) => FORMAT.exec(text)?.[1] as TextFormat | undefined;

export function giftText(text: string, format: TextFormat): MoodleText {
  return readMoodleText(unmasked(text.replace(FORMAT, '')), formatOf(text) ?? format);
}

function cutAt(text: string, mark: string): [string, string] {
  const at = text.indexOf(mark);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + mark.length)];
}

/**
 * Moodle starts an answer at every `=` and `~`. When each answer has a line of its own, one within a line is
 * plainly text that was not escaped, as in `~x = 7`.
 */
function splitAnswers(body: string): string[] {
  const lines = body.split(/\n(?=[=~])/);
  const isOnePerLine = lines.length > 1 && !lines.some((line) => /~|\s=\S/.test(line.slice(1)));
  return (isOnePerLine ? lines : body.split(/(?=[=~])/)).filter((part) => !/^~?\s*$/.test(part));
}

function answerOf(part: string, format: TextFormat, isTyped: boolean): MoodleAnswer {
  const rest = part.replace(/^[=~]/, '');
  const weight =
    WEIGHT.exec(rest)?.[1]?.replace(',', '.') ?? (part.startsWith('=') || (isTyped && part === rest) ? 100 : 0);
  const [written, feedback] = cutAt(rest.replace(WEIGHT, ''), '#');
  // What a pupil types is compared as it stands, so it is no markup.
  const { text, pictures } = giftText(isTyped ? `[plain]${written.replace(FORMAT, '')}` : written, format);
  return { text, pictures, weight: Number(weight), feedback: feedback && giftText(feedback, format).text };
}

function withTolerance(answer: MoodleAnswer): MoodleAnswer {
  const range = answer.text.includes('..') ? aroundMiddle(...cutAt(answer.text, '..')) : undefined;
  const [text, tolerance] = range ? [range.key, range.tolerance] : cutAt(answer.text, ':');
  return { ...answer, text, tolerance };
}

function keyOf(body: string, format: TextFormat): Pick<MoodleQuestion, 'type' | 'answers' | 'isSingle'> {
  const answersOf = (text: string, isTyped: boolean) =>
    splitAnswers(text).map((part) => answerOf(part, format, isTyped));
  if (body === '') return { type: 'essay', answers: [] };
  if (/^\d*:[A-Z_]+:/.test(body)) return { type: 'cloze', answers: [] };
  if (body.startsWith('#'))
    return { type: 'numerical', answers: answersOf(body.slice(1).trim(), true).map(withTolerance) };

  const truth = TRUTH.exec(body);
  if (truth) {
    // The first feedback is for a wrong answer, so it is the one that explains.
    const feedback =
      body
        .split('#')
        .slice(1, 3)
        .find((text) => text.trim() !== '') ?? '';
    return { type: 'truefalse', answers: [answerOf(`=${truth[1] ? 'true' : 'false'}#${feedback}`, format, true)] };
  }
  if (body.includes('~')) {
    const isSingle = splitAnswers(body).some((part) => part.startsWith('=') && !WEIGHT.test(part.slice(1)));
    return { type: 'multichoice', answers: answersOf(body, false), isSingle };
  }
  if (body.includes('=') && body.includes('->')) return { type: 'matching', answers: [] };
  return { type: 'shortanswer', answers: answersOf(body, true) };
}

/** What stands between the braces. `format` is the prompt's. */
export function readGiftAnswers(body: string, format: TextFormat): Omit<MoodleQuestion, 'prompt' | 'tags'> {
  const at = body.lastIndexOf('####');
  const generalFeedback = at < 0 ? '' : giftText(body.slice(at + 4), format).text;
  return { ...keyOf((at < 0 ? body : body.slice(0, at)).trim(), format), generalFeedback };
}
