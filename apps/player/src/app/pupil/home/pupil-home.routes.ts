import type { Routes } from '@angular/router';
import { COMBAT_BOARD_TEXTS } from '@teneffus/boards/combat';
import { provideTexts } from '@teneffus/ui/i18n';
import { SKILL_TEXTS } from '@teneffus/ui/skills';
import { BATTLE_MENU_TEXTS } from '../../battle/texts';
import { SET_TEXTS } from '../../sets/texts';
import { PLAY_TEXTS } from '../play/texts';
import { ChoosePage } from './choose-page';
import { HomeFrame } from './home-frame';
import { MonstersPage } from './monsters-page';
import { PupilHome } from './pupil-home';
import { PUPIL_HOME_TEXTS } from './texts';

export const PUPIL_HOME_ROUTES: Routes = [
  {
    path: '',
    component: HomeFrame,
    providers: [BATTLE_MENU_TEXTS, COMBAT_BOARD_TEXTS, PLAY_TEXTS, PUPIL_HOME_TEXTS, SET_TEXTS, SKILL_TEXTS].map(
      provideTexts,
    ),
    children: [
      { path: '', pathMatch: 'full', component: PupilHome },
      { path: 'monsters', component: MonstersPage },
      ...['battle', 'quiz', 'word'].map((game) => ({ path: game, component: ChoosePage, data: { game } })),
    ],
  },
];
