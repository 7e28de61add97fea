import { createStep, HOST, type LiveGame, type LiveTypes } from '@teneffus/engine';
import { standingsOf } from './places';
import { apply, controls, copy, deadline, start } from './rules';
import type { RaceEvent, RaceIntent, RaceSetup, RaceState } from './state';
import { boardView, racerView, remoteView, type RacerView, type RemoteView, type TrackView } from './views';

export interface RaceTypes {
  setup: RaceSetup;
  state: RaceState;
  intent: RaceIntent;
  event: RaceEvent;
  view: RacerView | TrackView | RemoteView;
  result: LiveTypes['result'];
}

export const raceGame: LiveGame<RaceTypes> = {
  id: 'candy-race',
  /** Raised with the candy game's too, since it plays by those rules. */
  rulesVersion: 1,
  /** A year group. Unlike a quiz, everyone moves every few seconds, and the board is sent every lane. */
  maxPlayers: 200,
  start,
  step: createStep({ copy, deadline, apply }),
  deadline,
  controls,

  view(state, viewer) {
    if (viewer === 'board') return boardView(state);
    return viewer === HOST ? remoteView(state) : racerView(state, viewer);
  },

  result: (state) => ({ finished: state.stage === 'over', standings: standingsOf(state), answers: [], teams: [] }),
};
