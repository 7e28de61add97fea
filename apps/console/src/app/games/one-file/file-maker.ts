import { HttpClient } from '@angular/common/http';
import { DestroyRef, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { randomId, SITE_ROOT } from '@teneffus/client';
import type { CandyInfo, OneFile, OneFileGame } from '@teneffus/contracts';
import type { EnemyTable } from '@teneffus/games/combat';
import { PICTURE_TYPES, type PlayQuestion } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { firstValueFrom, type Observable } from 'rxjs';
import { SetsApi } from '../../sets/sets-api';
import { fileSetOf } from './file-set';
import { Refusal } from './refusal';
import { checkSize, writeFile } from './write-file';

/** Enough to find the question by. */
const beginningOf = (prompt: string) => prompt.replace(/^(.{80}).+/su, '$1…');

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The picture cannot be read'));
    reader.readAsDataURL(blob);
  });
}

/** Fetches what a game needs, and writes it into the player's template. It stops when its page is left. */
@Injectable()
export class FileMaker {
  private readonly http = inject(HttpClient);
  private readonly sets = inject(SetsApi);
  private readonly root = inject(SITE_ROOT);
  private readonly language = inject(LanguageChoice).current;
  private readonly destroyRef = inject(DestroyRef);

  /** Null unless pictures are being fetched. */
  readonly pictureSteps = signal<{ done: number; total: number } | null>(null);

  /** Rejects with a `Refusal` or an `ApiFailure`. */
  async make(game: OneFileGame, setId: string | null): Promise<{ bytes: Uint8Array; title: string | undefined }> {
    const id = randomId();
    const template = await this.template();
    const set = setId === null ? null : fileSetOf(await this.ask(this.sets.get(setId)), game, id);
    const contents: OneFile = {
      ...{ id, game, set, language: this.language() },
      pictures: await this.pictures(set?.questions ?? []).finally(() => this.pictureSteps.set(null)),
      enemies: game === 'battle' ? await this.ask(this.http.get<EnemyTable>('battle/enemies')) : null,
      levels: game === 'candy' ? (await this.ask(this.http.get<CandyInfo>('candy'))).levels : null,
    };
    return { bytes: writeFile(template, contents), title: set?.title };
  }

  private async template(): Promise<string> {
    const response = await fetch(`${this.root}one-file/template.txt`).catch(() => null);
    if (response?.status === 404) throw new Refusal('notBuilt');
    // A school's filter may answer with a page of its own.
    const isOurs = response?.ok && response.headers.get('content-type')?.startsWith('text/plain');
    const text = isOurs ? await response.text().catch(() => null) : null;
    if (text === null) throw new Refusal('offline');
    return text;
  }

  private async pictures(questions: readonly PlayQuestion[]): Promise<OneFile['pictures']> {
    const prompts = new Map(questions.flatMap(({ picture, prompt }) => (picture ? [[picture.id, prompt]] : [])));
    const pictures: OneFile['pictures'] = {};
    let bytes = 0;
    for (const [done, [id, prompt]] of [...prompts].entries()) {
      this.pictureSteps.set({ done, total: prompts.size });
      const blob = await this.ask(this.http.get(`pictures/${id}`, { responseType: 'blob' })).catch(() => null);
      if (!blob || !PICTURE_TYPES.some((type) => type === blob.type))
        throw new Refusal('picture', { prompt: beginningOf(prompt) });
      pictures[id] = await asDataUrl(blob);
      bytes += pictures[id].length;
      checkSize(bytes);
    }
    return pictures;
  }

  private ask<Answer>(call: Observable<Answer>): Promise<Answer> {
    return firstValueFrom(call.pipe(takeUntilDestroyed(this.destroyRef)));
  }
}
