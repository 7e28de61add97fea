import type { Routes } from '@angular/router';
import { COMBAT_BOARD_TEXTS } from '@teneffus/boards/combat';
import { provideLocalRun } from '@teneffus/client/run';
import { combatGame } from '@teneffus/games/combat';
import { provideTexts } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/number-pad';
import { SKILL_TEXTS } from '@teneffus/ui/skills';
import { LEADERBOARD_TEXTS } from '../leaderboard/texts';
import { SET_TEXTS } from '../sets/texts';
import { BattlePage } from './battle-page';
import { BATTLE_MENU_TEXTS } from './texts';

export const BATTLE_ROUTES: Routes = [
  {
    path: '',
    component: BattlePage,
    providers: [
      provideLocalRun(combatGame),
      [COMBAT_BOARD_TEXTS, BATTLE_MENU_TEXTS, LEADERBOARD_TEXTS, QUESTION_TEXTS, SET_TEXTS, SKILL_TEXTS].map(
        provideTexts,
      ),
    ],
  },
];
