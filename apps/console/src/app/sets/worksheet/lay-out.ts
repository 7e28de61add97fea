import { Random } from '@teneffus/engine';
import { drawOrder, faceOf, keepsOrder, type Question, type QuestionFace } from '@teneffus/questions';

export interface Exercise {
  question: Question;
  face: QuestionFace;
}

export interface WorksheetOptions {
  count: number;
  shuffles: boolean;
  /** 0 for a single sheet, and 1 for A. From B on, the same questions are reordered. A version always prints the same. */
  version: number;
}

/** Choices are shuffled as in a game, because many files put the right one first. */
export function layOut(questions: readonly Question[], { count, shuffles, version }: WorksheetOptions): Exercise[] {
  const random = Random.fromSeed(version + 1);
  const taken = (shuffles ? Random.fromSeed(0).shuffled(questions) : questions).slice(0, count);
  const ordered = version > 1 ? random.shuffled(taken) : taken;
  const orderOf = evenOrders(random);
  return ordered.map((question) => ({ question, face: faceOf(question, orderOf(question)) }));
}

/** On paper, chance alone could print a key of eight Bs. So the right letter is drawn from a bag that holds each twice. */
function evenOrders(random: Random): (question: Question) => number[] {
  const bags = new Map<number, number[]>();
  return (question) => {
    const order = drawOrder(question, random);
    if (order.length === 0 || keepsOrder(question)) return order;
    const left = bags.get(order.length) ?? [];
    const [place = 0, ...rest] = left.length > 0 ? left : random.shuffled([...order, ...order]);
    bags.set(order.length, rest);

    const right = question.choices?.indexOf(question.answers[0] ?? '') ?? 0;
    const others = order.filter((one) => one !== right);
    return [...others.slice(0, place), right, ...others.slice(place)];
  };
}
