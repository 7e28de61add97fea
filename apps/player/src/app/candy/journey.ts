import { computed, effect, inject, Injectable, resource, signal, untracked } from '@angular/core';
import { randomSeed } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import { OpenApi, ScoreOutbox } from '@teneffus/client/saving';
import type { CandyInfo } from '@teneffus/contracts';
import { MODES, type Level, type Match3Types, type Mode } from '@teneffus/games/match3';
import { CandyPlayer, type Win } from './candy-player';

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

function attemptIn(stored: unknown): Attempt | null {
  const attempt = stored as Attempt | null;
  return attempt && MODES.includes(attempt.mode) && Number.isInteger(attempt.place) ? attempt : null;
}

/** A player's way along the map: one run after another. */
@Injectable()
export class Journey {
  private readonly api = inject(OpenApi);
  private readonly outbox = inject(ScoreOutbox);
  private readonly player = inject(CandyPlayer);
  private readonly run = inject<LocalRun<Match3Types>>(LocalRun);

  readonly reply = resource({
    loader: async () => {
      const [reply, isLoaded] = await Promise.all([this.api.get<CandyInfo>('candy'), this.player.load()]);
      return reply.ok && isLoaded ? reply.body : null;
    },
  });
  readonly pack = computed(() => this.reply.value() ?? null);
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
      const win = this.run.view()?.outcome === 'won' ? untracked(() => this.win()) : null;
      if (win) untracked(() => this.player.record(win));
    });
  }

  /** Brings back the level in this browser, unless another mode is asked for. */
  restore(mode: Mode | undefined): void {
    const attempt = attemptIn(this.player.recall(KEY));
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
    const win = this.win();
    if (win) void this.outbox.send(win.runId, 'candy/scores', { ...win.log, nickname });
  }

  /** Null for a draft, which counts for nothing. */
  private win(): Win | null {
    const [hosted, view, attempt] = [this.run.hosted(), this.run.view(), this.attempt()];
    if (!hosted || !view || !attempt || attempt.place === null) return null;
    const { ticket, version, mode } = attempt;
    return {
      runId: hosted.id,
      earned: { stars: view.stars, score: view.tally.score },
      log: { ticket, version, mode, levelId: view.level.id, inputs: hosted.run.inputs },
    };
  }

  private start(level: Level, aim: Pick<Attempt, 'mode' | 'place' | 'version'>): void {
    const issued = aim.place === null ? undefined : this.player.tickets.take();
    if (!issued && !this.player.isGuest) {
      // Her stars could never be stored, so the map says that the server is out of reach.
      this.run.close();
      this.reply.set(null);
      return;
    }
    const attempt = { ...aim, seed: issued?.seed ?? randomSeed(), ticket: issued?.ticket ?? null };
    this.attempt.set(attempt);
    this.player.remember(KEY, attempt);
    this.run.startAsGuest({ level }, { title: '', seatNames: [] }, attempt.seed);
  }
}
