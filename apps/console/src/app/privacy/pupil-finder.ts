import { ChangeDetectionStrategy, Component, inject, linkedSignal, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { MAX_PUPIL_SEARCH_LENGTH, type FoundPupil } from '@teneffus/contracts';
import { cleanLine } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { debounceTime, filter, map, of } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { EmptyState } from '../shared/empty-state';
import { ErrorState } from '../shared/error-state';
import { LocalNumberPipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { PAGINATOR } from '../shared/paginator';
import { saveFile } from '../shared/save-file';
import { parentFile } from './parent-file';
import { PrivacyApi } from './privacy-api';

const TYPING_PAUSE_MS = 250;

/** Finds any pupil of the school, to export or erase her data. */
@Component({
  selector: 'tf-pupil-finder',
  imports: [EmptyState, ErrorState, LocalNumberPipe, MatButton, MatIcon, MatInputModule, PAGINATOR, TranslocoPipe],
  templateUrl: './pupil-finder.html',
  styles: `
    mat-form-field {
      display: block;
      margin: 12px 0 4px;
    }
    li {
      flex-wrap: wrap;
      justify-content: end;
    }
    li .grows {
      flex-basis: 260px;
    }
    .tf-tag {
      margin-left: 8px;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilFinder {
  private readonly api = inject(PrivacyApi);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  protected readonly maxLength = MAX_PUPIL_SEARCH_LENGTH;
  protected readonly pageSize = 10;
  protected readonly typed = signal('');
  private readonly text = toSignal(toObservable(this.typed).pipe(debounceTime(TYPING_PAUSE_MS), map(cleanLine)), {
    initialValue: '',
  });
  protected readonly page = linkedSignal({ source: this.text, computation: () => 1 });
  protected readonly found = new Loaded(
    () => ({ text: this.text(), page: this.page(), pageSize: this.pageSize }),
    (search) => (search.text ? this.api.search(search) : of(null)),
  );
  protected readonly work = new Submission((failure) => this.notifier.failure(failure));

  protected nameOf({ firstName, lastName }: FoundPupil): string {
    return `${firstName} ${lastName}`.trim();
  }

  /** The file is not named after her, since the browser's list of downloads would keep the name. */
  protected export({ id, className, number }: FoundPupil): void {
    const language = this.language();
    const name = [this.transloco.translate('privacy.fileName'), className, number].filter(Boolean).join('-');
    this.work.send(this.api.export(id, language), (data) =>
      saveFile(`${name}.json`, parentFile(data, language), 'application/json'),
    );
  }

  protected erase(pupil: FoundPupil): void {
    const agreed = this.confirmer
      .ask({
        ...{ title: 'privacy.erasing.title', message: 'privacy.erasing.message', confirm: 'privacy.erasing.confirm' },
        values: { name: this.nameOf(pupil), className: pupil.className, count: pupil.answerCount },
        destructive: true,
      })
      .pipe(filter(Boolean));
    agreed.subscribe(() =>
      this.work.send(this.api.erase(pupil.id), () => {
        this.notifier.show('privacy.erased');
        if (this.found.value()?.items.length === 1) this.page.update((page) => Math.max(1, page - 1));
        this.found.reload();
      }),
    );
  }
}
