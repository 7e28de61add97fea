import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { WordRules } from '@teneffus/boards/word';
import { SOLO_CLOCKS } from '@teneffus/games/word/solo';
import { Autofocus, Icon } from '@teneffus/ui';
import { SetPicker } from '../../sets/set-picker';
import { TitleTiles } from '../../title-tiles';
import { TopBar } from '../../top-bar';
import { SoloChoices, WORD_COUNTS } from './solo-choices';

@Component({
  selector: 'tf-word-solo-setup',
  imports: [Autofocus, Icon, RouterLink, SetPicker, TitleTiles, TopBar, TranslocoPipe, WordRules],
  templateUrl: './solo-setup-form.html',
  styleUrl: './solo-setup-form.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloSetupForm {
  readonly started = output();

  protected readonly choices = inject(SoloChoices);
  protected readonly wordCounts = WORD_COUNTS;
  protected readonly lengths = ['short', 'full'] as const;
  protected readonly paces = (['usual', 'relaxed'] as const).map((pace) => {
    const { gameSeconds, guessSeconds } = SOLO_CLOCKS[pace];
    return { pace, minutes: gameSeconds / 60, seconds: guessSeconds };
  });
}
