import { randomUUID } from 'node:crypto';
import { AIM } from '@teneffus/contracts';
import type { Answer, Random } from '@teneffus/engine';
import { suitsWordGame } from '@teneffus/games/word';
import { faceOf, joinPicked, type PlayQuestion, type PlaySet } from '@teneffus/questions';
import { factOf } from '@teneffus/questions/arithmetic';
import {
  drawFacts,
  itemOfQuestion,
  Learner,
  practise,
  SimulatedPupil,
  type Item,
  type Rating,
} from '@teneffus/questions/learner';
import type { EntityManager } from 'typeorm';
import type { AssignmentRow } from '../assignments/assignment.entity';
import { insertAll } from '../database/queries';
import { sourceKey } from '../learning/learners';
import { AbilityRow, DifficultyRow, MemoryRow } from '../learning/learning.entities';
import { TABLES } from '../play/hosted-runs';
import { PupilRunRow } from '../play/play.entities';
import { answerRows } from '../runs/answers';
import { AnswerRow, RunRow, SeatRow } from '../runs/run.entities';
import { DAY_MS } from '../time';
import type { DemoClass } from './demo-plan';

/** In logits. */
const ABILITIES = { least: 0, most: 3.2 };
const LEARNT_A_SITTING = 0.06;
const ANSWER_MS = 9000;

interface Child {
  id: string;
  mind: SimulatedPupil;
  isConfused: boolean;
  abilities: Map<string, Rating>;
  /** By source. */
  learners: Map<string, Learner>;
}

/**
 * Made-up pupils who answer what the real model deals them. It plays in memory and stores all at the end, because weeks
 * of play through the routes would take minutes. So its runs have results and no logs, like those of older rules.
 */
export class SimulatedClass {
  private readonly children: Child[];
  private readonly difficulties = new Map<string, Map<string, Rating>>();
  private readonly skills = new Map<string, string>();
  private readonly played: { run: RunRow; hers: PupilRunRow; answers: AnswerRow[] }[] = [];

  constructor(
    pupilIds: readonly string[],
    private readonly confusion: DemoClass['confusion'],
    private readonly random: Random,
  ) {
    this.children = pupilIds.map((id, place) => {
      const ability = random.between(100 * ABILITIES.least, 100 * ABILITIES.most) / 100;
      const mind = new SimulatedPupil(String(place), ability, random);
      return { id, mind, isConfused: place % 3 === 0, abilities: new Map(), learners: new Map() };
    });
  }

  /** One sitting, in which she gets `share` of the way to the goal. */
  play(pupilId: string, assignment: AssignmentRow, set: PlaySet | null, at: Date, share = 1): void {
    const child = this.children.find(({ id }) => id === pupilId);
    const { game, goal, setId, skills } = assignment;
    if (!child || game === 'candy') return;
    const questions = new Map(
      set?.questions.filter((each) => game !== 'word' || suitsWordGame(each)).map((each) => [each.id, each]),
    );
    const wanted = Math.ceil(goal.count * share);
    let [done, unasked] = [0, [...questions.values()].slice(0, goal.kind === 'answers' ? goal.count : Infinity)];

    const answers: Answer[] = [];
    const session = {
      ...{ aim: AIM.usual / 100, day: Math.floor(at.getTime() / DAY_MS), count: 3 * wanted },
      draw: () => (done >= wanted ? [] : set ? unasked.map(itemOfQuestion) : drawFacts(skills, this.random)),
      answer: (item: Item) => {
        const question = questions.get(item.id);
        const { given, right } = this.answerOf(child, item, question);
        const left = unasked.filter(({ id }) => id !== item.id);
        done += goal.kind === 'answers' ? unasked.length - left.length : Number(right);
        if (goal.kind === 'answers') unasked = left;
        this.skills.set(`${sourceKey(setId)} ${item.id}`, item.skill);
        const timeMs = this.random.between(ANSWER_MS / 3, ANSWER_MS);
        answers.push({
          seat: 0,
          questionId: item.id,
          revision: question?.revision ?? 0,
          skill: item.skill,
          given,
          right,
          timeMs,
        });
        return right;
      },
    };
    practise(this.learnerOf(child, sourceKey(setId)), session, this.random);
    child.mind.ability += LEARNT_A_SITTING;

    const runId = randomUUID();
    const { id, rulesVersion } = TABLES[game].game;
    this.played.push({
      run: {
        ...{ id: runId, game: id, rulesVersion, seed: 0, setup: {}, result: { finished: true, standings: [] } },
        ...{ ownerId: null, setId: null, setRevision: null, code: null, codeExpiresAt: null, boardToken: null },
        ...{ title: '', className: '', classKey: '', status: 'closed', clockMs: 0, createdAt: at, lastPlayedAt: at },
      },
      hers: { runId, pupilId, game, source: { assignmentId: assignment.id, setId, skills }, step: 0, isOpen: false },
      answers: answerRows(runId, answers).map((row) => ({
        ...{ ...row, setId, pupilId, assignmentId: assignment.id },
        answeredAt: new Date(at.getTime() - (answers.length - row.number) * ANSWER_MS),
      })),
    });
  }

  async store(manager: EntityManager): Promise<void> {
    const { played, children } = this;
    await insertAll(
      manager,
      RunRow,
      played.map(({ run }) => run),
    );
    await insertAll(
      manager,
      SeatRow,
      played.map(({ hers: { runId, pupilId } }) => ({ runId, pupilId, seat: 0, name: '' })),
    );
    await insertAll(
      manager,
      PupilRunRow,
      played.map(({ hers }) => hers),
    );
    await insertAll(
      manager,
      AnswerRow,
      played.flatMap(({ answers }) => answers),
    );

    for (const { id: pupilId, abilities, learners } of children) {
      await insertAll(
        manager,
        AbilityRow,
        [...abilities].map(([skill, rating]) => ({ ...rating, pupilId, skill })),
      );
      const memories = [...learners].flatMap(([source, learner]) =>
        [...learner.memories].map(([questionId, memory]) => ({
          ...{ ...memory, pupilId, source, questionId },
          skill: this.skills.get(`${source} ${questionId}`) ?? '',
        })),
      );
      await insertAll(manager, MemoryRow, memories);
    }
    for (const [source, ratings] of this.difficulties) {
      const rows = [...ratings].map(([questionId, rating]) => ({ ...rating, source, questionId }));
      await insertAll(manager, DifficultyRow, rows, { replaces: true });
    }
  }

  private learnerOf({ abilities, learners }: Child, source: string): Learner {
    if (!this.difficulties.has(source)) this.difficulties.set(source, new Map());
    const learner = learners.get(source) ?? new Learner(abilities, this.difficulties.get(source));
    learners.set(source, learner);
    return learner;
  }

  private answerOf(child: Child, item: Item, question?: PlayQuestion): Pick<Answer, 'given' | 'right'> {
    const { confusion, random } = this;
    const confused = child.isConfused && confusion?.[item.id];
    if (confused && random.below(10) < 8) return { given: confused, right: false };
    const right = child.mind.getsRight(item);
    const keys = question?.answers ?? [factOf(item.id).answer];
    const [key = ''] = keys;
    if (right) return { given: question?.type === 'choice' ? joinPicked(keys) : key, right };

    const choices = question ? faceOf(question).choices.filter((choice) => !keys.includes(choice)) : [];
    if (choices.length > 0) return { given: random.pick(choices), right };
    // A number goes a little wrong. With a word, her time runs out.
    const isNumber = (question?.type ?? 'number') === 'number';
    return {
      given: isNumber ? key.replace(/\d+/, (digits) => String(Number(digits) + random.between(1, 9))) : null,
      right,
    };
  }
}
