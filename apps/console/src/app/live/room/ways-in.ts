import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { roomPath } from '@teneffus/client';
import type { LiveMode, RoomKeys } from '@teneffus/contracts';
import { QrCode } from '@teneffus/ui/qr';
import { SchoolAddress } from '../../core/school-address';
import { spacedCode } from '../../games/status-tag';
import { JoinAddress } from '../../lessons/join-address';
import { Notice } from '../../shared/notice';
import { ModeArt } from '../mode-art';

/** How the board, and her own device, get into an open room. */
@Component({
  selector: 'tf-ways-in',
  imports: [MatButton, MatIcon, ModeArt, Notice, QrCode, TranslocoPipe],
  templateUrl: './ways-in.html',
  styleUrl: './ways-in.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaysIn {
  readonly keys = input.required<RoomKeys>();
  readonly mode = input.required<LiveMode>();

  protected readonly school = inject(SchoolAddress);
  protected readonly join = inject(JoinAddress);
  protected readonly spacedCode = spacedCode;

  protected readonly boardPath = computed(() => roomPath('host', this.keys().pin, this.keys().boardKey));
  protected readonly remotePath = computed(() => roomPath('host', this.keys().pin, this.keys().remoteKey));

  /** Each lets its holder run the game, and this page may be on a projector. */
  protected readonly showsBoardCode = signal(false);
  protected readonly showsRemote = signal(false);
}
