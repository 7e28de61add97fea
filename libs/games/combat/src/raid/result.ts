import { entriesOf, ranked, type Result, type Standing, type TeamStanding } from '@teneffus/engine';
import { ONE_POINT } from '../formulas';
import type { Ending } from '../state';
import type { Fighter, RaidState, RaidSummary } from './state';

export type RaidResult = Result & RaidSummary & { teams: TeamStanding[] };

/** Her score is the damage that she has dealt. */
export const scoreOf = ({ damage }: Fighter) => Math.round(damage / ONE_POINT);

/** Everyone who has not been removed, by seat. */
export function seated({ fighters, players }: RaidState): { seat: number; fighter: Fighter }[] {
  return fighters.flatMap((fighter, seat) => (players[seat]?.presence === 'removed' ? [] : { seat, fighter }));
}

export function standingsOf(state: RaidState): Standing[] {
  const scores = seated(state).map(({ seat, fighter }) => ({ seat, score: scoreOf(fighter) }));
  return ranked(scores, (a, b) => b.score - a.score);
}

export function summarise(state: RaidState, ending: Ending | null): RaidSummary {
  const fighters = seated(state).map(({ fighter }) => fighter);
  const { layer, defeats: rallies } = state.field.checkpoint;
  return {
    ...{ ending, layer, rallies, beaten: state.beaten, players: fighters.length },
    hits: fighters.reduce((sum, { hits }) => sum + hits, 0),
    score: fighters.reduce((sum, fighter) => sum + scoreOf(fighter), 0),
  };
}

export function result(state: RaidState): RaidResult {
  return {
    ...(state.final?.summary ?? summarise(state, null)),
    finished: state.stage === 'over',
    standings: standingsOf(state),
    teams: [],
    answers: entriesOf(state.answers),
  };
}
