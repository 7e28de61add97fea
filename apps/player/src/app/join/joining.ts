import { inject, Injectable, signal } from '@angular/core';
import { Router } from '@angular/router';
import { readStored, removeStored, writeStored, type ApiFailure } from '@teneffus/client';
import { CurrentPupil, HeldToken, LOAD_PAGE } from '@teneffus/client/pupil';
import { Codes, OpenApi, type Reply } from '@teneffus/client/saving';
import type { LessonKey, LessonNames, PupilToken } from '@teneffus/contracts';

/** Kept for the tab, so that a reload, or a name that the teacher frees, leads back to the names. */
const LESSON = 'lesson';

export type Step = { kind: 'code' } | { kind: 'names'; key: string } | { kind: 'device' };

/** The way from a code to her own page. A method that can fail gives the failure, or else null. */
@Injectable()
export class Joining {
  private readonly api = inject(OpenApi);
  private readonly codes = inject(Codes);
  private readonly token = inject(HeldToken);
  private readonly pupil = inject(CurrentPupil);
  private readonly router = inject(Router);
  private readonly loadPage = inject(LOAD_PAGE);
  private readonly followsAnother = this.pupil.isSignedIn();
  private readonly current = signal<Step>({ kind: 'code' });

  readonly step = this.current.asReadonly();

  async useCard(card: { code: string } | { key: string }): Promise<ApiFailure | null> {
    const reply = await this.api.post<PupilToken>('pupil/session', { ...card, replaces: this.token.formerHandle() });
    if (!reply.ok) return reply.failure;
    removeStored(LESSON, 'tab');
    this.token.hold(reply.body, { isInLesson: false });
    if (await this.pupil.load()) this.current.set({ kind: 'device' });
    else await this.finish();
    return null;
  }

  /** A child cannot tell a lesson's code from a game's, so a game's works here too. */
  async useShortCode(code: string): Promise<ApiFailure | null> {
    const lesson = await this.api.post<LessonKey>('lesson/enter', { code });
    if (lesson.ok) {
      this.enterLesson(lesson.body.key);
      return null;
    }
    const other = lesson.failure.code === 'code-unknown' ? await this.codes.open(code) : null;
    if (!other?.ok) return lesson.failure;
    await this.router.navigateByUrl(other.body);
    return null;
  }

  enterLesson(key: string): void {
    writeStored(LESSON, key, 'tab');
    this.current.set({ kind: 'names', key });
  }

  resumeLesson(): void {
    const key = readStored(LESSON, 'tab');
    if (typeof key === 'string') this.enterLesson(key);
  }

  leaveLesson(): void {
    removeStored(LESSON, 'tab');
    this.current.set({ kind: 'code' });
  }

  names(key: string): Promise<Reply<LessonNames>> {
    const replaces = this.token.formerHandle();
    return this.api.get(`lesson/names${replaces ? `?replaces=${replaces}` : ''}`, bearer(key));
  }

  async takeName(key: string, pupilId: string): Promise<ApiFailure | null> {
    const choice = { pupilId, replaces: this.token.formerHandle() };
    const reply = await this.api.post<PupilToken>('lesson/session', choice, bearer(key));
    if (!reply.ok) return reply.failure;
    this.token.hold(reply.body, { isInLesson: true });
    await this.finish();
    return null;
  }

  /** After another child the page is loaded afresh, so that nothing of hers is left in memory. */
  async finish(): Promise<void> {
    if (this.followsAnother) this.loadPage('me');
    else await this.router.navigate(['/me'], { replaceUrl: true });
  }
}

const bearer = (key: string) => ({ authorization: `Bearer ${key}` });
