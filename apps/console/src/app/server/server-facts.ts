import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ServerStatus } from '@teneffus/contracts';
import { LocalBytesPipe, LocalDatePipe } from '../shared/local-format';

@Component({
  selector: 'tf-server-facts',
  imports: [LocalBytesPipe, LocalDatePipe, MatIcon, TranslocoPipe],
  templateUrl: './server-facts.html',
  styleUrl: './server-facts.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ServerFacts {
  readonly status = input.required<ServerStatus>();
}
