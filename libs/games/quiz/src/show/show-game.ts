import { createStep, entriesOf, type LiveGame, type LiveTypes } from '@teneffus/engine';
import { apply, controls, copy, deadline, start } from './rules';
import { standingsOf } from './scoring';
import type { ShowSetup } from './setup';
import type { ShowEvent, ShowIntent, ShowState } from './state';
import { view, type ShowView } from './view';

export interface ShowTypes {
  setup: ShowSetup;
  state: ShowState;
  intent: ShowIntent;
  event: ShowEvent;
  view: ShowView;
  result: LiveTypes['result'];
}

export const showGame: LiveGame<ShowTypes> = {
  id: 'quiz-show',
  rulesVersion: 1,
  maxPlayers: 10_000,
  start,
  step: createStep({ copy, deadline, apply }),
  deadline,
  controls,
  view,
  result: (state) => ({
    finished: state.stage === 'over',
    standings: standingsOf(state),
    teams: state.scores.teams.map(({ team, score, rank }) => ({ team, score, rank })),
    answers: entriesOf(state.answers),
  }),
};
