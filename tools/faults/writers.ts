import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Change, ClassDetail, Invitation, Page, QuestionSet, SetSummary } from '@teneffus/contracts';
import { sampleQuestions, type Teacher } from '../live/teacher';

const QUESTIONS_A_SET = 12;
const PUPILS_A_CLASS = 6;

/** Four teachers who write without a pause, and remember what the server acknowledged. */
export class Writers {
  /** How often each refusal came. A lost connection is `no answer`. */
  readonly refusals = new Map<string, number>();
  underWay = 0;
  private readonly acknowledged = { sets: [] as string[], classes: [] as string[], invited: [] as string[] };
  private readonly notebooks = new Map<string, { sent: number; saved: number; revision: number }>();
  private count = 0;
  private isWriting = true;
  private readonly loops: Promise<void>[];

  constructor(private readonly teacher: Teacher) {
    const { sets, classes, invited } = this.acknowledged;
    let notebook: string | undefined;
    this.loops = [
      async () => void sets.push(await teacher.makeSet(sampleQuestions(QUESTIONS_A_SET))),
      async (number: number) => void classes.push((await teacher.makeClass(`S${number}`, PUPILS_A_CLASS)).id),
      async (number: number) => {
        await teacher.call('POST', 'invitations', { displayName: `Davetli ${number}` });
        invited.push(`Davetli ${number}`);
      },
      async (number: number) => this.retitle((notebook ??= await teacher.makeSet([])), number),
    ].map((write) => this.repeat(write));
  }

  get acknowledgedCount(): number {
    const saves = [...this.notebooks.values()].reduce((sum, { revision }) => sum + revision, 0);
    return Object.values(this.acknowledged).flat().length + saves;
  }

  async stop(): Promise<void> {
    this.isWriting = false;
    await Promise.all(this.loops);
  }

  /** Every acknowledged write is there, and no write is there in part. */
  async audit(): Promise<void> {
    const sets = await this.all<SetSummary>('sets?scope=mine&');
    const sizes = new Map(sets.map(({ id, questionCount }) => [id, questionCount]));
    for (const id of this.acknowledged.sets) assert.equal(sizes.get(id), QUESTIONS_A_SET, `The set ${id}`);

    for (const id of this.acknowledged.classes) {
      const { pupils } = await this.teacher.call<ClassDetail>('GET', `classes/${id}`);
      assert.equal(pupils.length, PUPILS_A_CLASS, `The class ${id}`);
    }

    const invited = (await this.all<Invitation>('invitations?')).map(({ displayName }) => displayName);
    const logged = (await this.all<Change>('changes?')).flatMap(({ kind, subject }) =>
      kind === 'invited' ? subject : [],
    );
    assert.deepEqual(logged.sort(), invited.sort(), 'An invitation and its line in the log are one transaction');
    const found = new Set(invited);
    for (const name of this.acknowledged.invited) assert.ok(found.has(name), name);

    for (const [id, { saved, sent }] of this.notebooks) {
      const stored = Number((await this.teacher.call<QuestionSet>('GET', `sets/${id}`)).title);
      assert.ok(stored >= saved && stored <= sent, `A set has save ${stored}, and ${saved} was acknowledged`);
    }
  }

  /** Overwrites one row again and again, where the others only add. */
  private async retitle(id: string, number: number): Promise<void> {
    const set = await this.teacher.call<QuestionSet>('GET', `sets/${id}`);
    const known = this.notebooks.get(id) ?? { sent: 0, saved: 0, revision: 0 };
    assert.ok(set.revision >= known.revision, `A set went back from revision ${known.revision} to ${set.revision}`);
    known.sent = number;
    const { revision } = await this.teacher.call<SetSummary>('PUT', `sets/${id}`, { ...set, title: String(number) });
    this.notebooks.set(id, Object.assign(known, { saved: number, revision }));
  }

  private async repeat(write: (number: number) => Promise<void>): Promise<void> {
    while (this.isWriting) {
      this.underWay++;
      const failure = await write(++this.count).catch((error: unknown) => error as Error);
      this.underWay--;
      if (!failure) continue;
      if (failure instanceof assert.AssertionError) throw failure;
      const code = /"code":"([\w-]+)"/.exec(failure.message)?.[1] ?? 'no answer';
      this.refusals.set(code, (this.refusals.get(code) ?? 0) + 1);
      await sleep(50);
    }
  }

  private async all<Item>(list: string): Promise<Item[]> {
    const items: Item[] = [];
    for (let page = 1; ; page++) {
      const next = await this.teacher.call<Page<Item>>('GET', `${list}pageSize=100&page=${page}`);
      items.push(...next.items);
      if (next.items.length === 0) return items;
    }
  }
}
