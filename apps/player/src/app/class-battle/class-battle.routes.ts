import type { Routes } from '@angular/router';
import { COMBAT_BOARD_TEXTS } from '@teneffus/boards/combat';
import { provideLocalRun } from '@teneffus/client/run';
import { classBattleGame } from '@teneffus/games/combat/class';
import { provideTexts } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { ROLL_TEXTS } from '../roll/texts';
import { ClassBattlePage } from './class-battle-page';
import { CLASS_BATTLE_TEXTS } from './texts';

export const CLASS_BATTLE_ROUTES: Routes = [
  {
    path: '',
    component: ClassBattlePage,
    providers: [
      provideLocalRun(classBattleGame),
      [CLASS_BATTLE_TEXTS, COMBAT_BOARD_TEXTS, QUESTION_TEXTS, ROLL_TEXTS].map(provideTexts),
    ],
  },
];
