import { inject, Injectable, signal } from '@angular/core';
import { Router } from '@angular/router';
import { readStored, removeStored, roomPath, writeStored, type ApiFailure } from '@teneffus/client';
import { CurrentPupil, HeldToken, LOAD_PAGE } from '@teneffus/client/pupil';
import { BoardApi, Codes, OpenApi, type Reply } from '@teneffus/client/saving';
import type { LessonNames, PupilToken } from '@teneffus/contracts';

/** Kept for the tab, so that a reload, or a name that the teacher frees, leads back to the names. */
const LESSON = 'lesson';

export type Step = { kind: 'code' } | { kind: 'names'; key: string } | { kind: 'device' };

/** The way from a code to her own page. A method that can fail gives the failure, or else null. */
@Injectable()
export class Joining {
  private readonly api = inject(OpenApi);
  private readonly boardApi = inject(BoardApi);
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

  /** A child cannot tell a lesson's code or a room's PIN from a game's code, so a game's works here too. */
  async useShortCode(code: string): Promise<ApiFailure | null> {
    const joined = await this.boardApi.join(code);
    if (joined.ok) {
      const { body } = joined;
      if (body.kind === 'lesson') this.enterLesson(body.key);
      else await this.router.navigateByUrl(roomPath('room', body.pin, body.key));
      return null;
    }
    const other = joined.failure.code === 'code-unknown' ? await this.codes.openOther(code) : null;
    if (!other?.ok) return joined.failure;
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
