import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ServerStatus } from '@teneffus/contracts';
import { SchoolAddress } from '../core/school-address';
import { LocalBytesPipe, LocalDatePipe } from '../shared/local-format';

@Component({
  selector: 'tf-server-facts',
  imports: [LocalBytesPipe, LocalDatePipe, MatIcon, RouterLink, TranslocoPipe],
  templateUrl: './server-facts.html',
  styleUrl: './server-facts.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ServerFacts {
  readonly status = input.required<ServerStatus>();

  protected readonly address = inject(SchoolAddress);
}
