import { computed, effect, inject, Injectable, resource, signal, untracked } from '@angular/core';
import { randomSeed, readStored, writeStored } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import { OpenApi, ScoreOutbox } from '@teneffus/client/saving';
import type { CandyInfo } from '@teneffus/contracts';
import { MODES, type Level, type Match3Types, type Mode } from '@teneffus/games/match3';
import { Progress } from './progress';
import { Tickets } from './tickets';

const KEY = 'candy-attempt';

/** What the run in this browser is an attempt at. */
interface Attempt {
  seed: number;
  mode: Mode;
  /** On the map. Null for a draft that the editor is trying. */
  place: number | null;
  version: number;
  ticket: string | null;
}

function readAttempt(): Attempt | null {
  const attempt = readStored(KEY) as Attempt | null;
  return attempt && MODES.includes(attempt.mode) && Number.isInteger(attempt.place) ? attempt : null;
}

/** A guest's way along the map: one run after another. */
@Injectable()
export class Journey {
  private readonly api = inject(OpenApi);
  private readonly tickets = inject(Tickets);
  private readonly outbox = inject(ScoreOutbox);
  private readonly progress = inject(Progress);
  private readonly run = inject<LocalRun<Match3Types>>(LocalRun);

  readonly reply = resource({
    loader: async () => (await Promise.all([this.api.get<CandyInfo>('candy'), this.tickets.refill()]))[0],
  });
  readonly pack = computed(() => {
    const reply = this.reply.value();
    return reply?.ok ? reply.body : null;
  });
  readonly attempt = signal<Attempt | null>(null);
  readonly ranking = computed(() => this.outbox.rankingOf(this.run.hosted()?.id ?? ''));
  /** By id, since an admin may have moved the level since the run began. */
  private readonly placeNow = computed(() => {
    const id = this.attempt()?.place === null ? undefined : this.run.view()?.level.id;
    return this.pack()?.levels.findIndex((level) => level.id === id) ?? -1;
  });
  readonly hasNext = computed(() => this.placeNow() >= 0 && !!this.pack()?.levels[this.placeNow() + 1]);

  constructor() {
    effect(() => {
      const [view, attempt] = [this.run.view(), untracked(this.attempt)];
      if (view?.outcome !== 'won' || !attempt || attempt.place === null) return;
      untracked(() => this.progress.record(attempt.mode, view.level, { stars: view.stars, score: view.tally.score }));
    });
  }

  /** Brings back the level in this browser, unless another mode is asked for. */
  restore(mode: Mode | undefined): void {
    const attempt = readAttempt();
    this.run.restore();
    if (!attempt || attempt.seed !== this.run.hosted()?.run.seed || (mode ?? attempt.mode) !== attempt.mode) {
      this.run.close();
      return;
    }
    this.attempt.set(attempt);
    this.run.resume();
  }

  /** Carries on if this is the level that was left half played. */
  enter(place: number, mode: Mode): void {
    const left = this.attempt();
    if (left?.place === place && left.mode === mode && left.version === this.pack()?.version) this.restore(mode);
    if (!this.run.view()) this.begin(place, mode);
  }

  leave(): void {
    if (this.run.view()?.outcome) this.run.close();
    else this.run.suspend();
  }

  private begin(place: number, mode: Mode): void {
    const { levels = [], version = 0 } = this.pack() ?? {};
    const level = levels[place];
    if (level) this.start(level, { mode, place, version });
  }

  beginTrial(level: Level, mode: Mode): void {
    this.start(level, { mode, place: null, version: 0 });
  }

  next(): void {
    this.begin(this.placeNow() + 1, this.attempt()?.mode ?? 'classic');
  }

  restart(): void {
    const [level, attempt] = [this.run.view()?.level, this.attempt()];
    if (!level || !attempt) return;
    if (this.placeNow() >= 0) this.begin(this.placeNow(), attempt.mode);
    else this.start(level, attempt);
  }

  rank(nickname: string): void {
    const [hosted, attempt] = [this.run.hosted(), this.attempt()];
    if (!hosted || !attempt) return;
    const { ticket, version, mode } = attempt;
    const { setup, inputs } = hosted.run;
    void this.outbox.send(hosted.id, 'candy/scores', {
      ticket,
      version,
      mode,
      levelId: setup.level.id,
      nickname,
      inputs,
    });
  }

  private start(level: Level, aim: Pick<Attempt, 'mode' | 'place' | 'version'>): void {
    const issued = aim.place === null ? undefined : this.tickets.take();
    const attempt = { ...aim, seed: issued?.seed ?? randomSeed(), ticket: issued?.ticket ?? null };
    this.attempt.set(attempt);
    writeStored(KEY, attempt);
    this.run.startAsGuest({ level }, { title: '', seatNames: [] }, attempt.seed);
  }
}
