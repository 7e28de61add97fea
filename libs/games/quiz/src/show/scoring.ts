import { appended, ranked, type Player, type Seat } from '@teneffus/engine';
import { spreadOf } from './spread';
import { isReply, type Outcome, type Round, type Scores, type ShowState, type Tally } from './state';
import { endFor } from './timing';

export const FULL_POINTS = 1000;
const LEADER_COUNT = 10;
/** With flat points, half a class may share a step of the podium. */
const MOST_ON_PODIUM = 60;
const PODIUM_STEPS = 3;

export const NO_TALLY: Tally = { score: 0, rank: null, streak: 0, rightCount: 0 };
export const NO_SCORES: Scores = {
  tallies: [],
  rankedCount: 0,
  leaders: [],
  teamTotals: [],
  teams: [],
  revealedCount: 0,
};
export const EXCUSED: Outcome = { verdict: 'excused', points: 0 };
const WRONG: Outcome = { verdict: 'wrong', points: 0 };
const MISSED: Outcome = { verdict: 'missed', points: 0 };

/** For a right answer. They fall to half over her own limit, and stay there through any time that the host adds. */
export function pointsFor(timeMs: number, limitMs: number | null): number {
  return limitMs === null ? FULL_POINTS : Math.round(FULL_POINTS * (1 - Math.min(1, timeMs / limitMs) / 2));
}

/** Marks the open question, files its answers and ranks everybody. */
export function scoreRound(state: ShowState, round: Round, nowMs: number): void {
  const { players, scores } = state;
  const outcomes = players.map((player, seat) => outcomeOf(state, round, player, seat, nowMs));
  round.reveal = { outcomes, spread: spreadOf(state, round, outcomes) };
  fileAnswers(state, round, outcomes);

  const gains = teamGains(state, round, outcomes);
  const teamTotals = gains.map((gain, team) => (scores.teamTotals[team] ?? 0) + gain);
  state.scores = {
    ...scores,
    tallies: outcomes.map((outcome, seat) => tallied(scores.tallies[seat] ?? NO_TALLY, outcome)),
    teamTotals,
    teams: rankTeams(teamTotals, scores.teamTotals),
    revealedCount: scores.revealedCount + 1,
  };
  rankPlayers(state);
}

function outcomeOf(state: ShowState, round: Round, player: Player, seat: Seat, nowMs: number): Outcome {
  const slot = round.slots[seat];
  if (isReply(slot)) {
    const factor = state.speedPoints ? player.timeFactor : null;
    const limitMs = factor === null ? null : factor * round.question.limitMs;
    return slot.right ? { verdict: 'right', points: pointsFor(slot.timeMs, limitMs) } : WRONG;
  }
  return slot === null && nowMs >= (endFor(round, player.timeFactor) ?? Infinity) ? MISSED : EXCUSED;
}

function fileAnswers(state: ShowState, round: Round, outcomes: readonly Outcome[]): void {
  const { id: questionId, revision, skill } = round.question.ref;
  state.players.forEach(({ timeFactor, presence }, seat) => {
    if (outcomes[seat]?.verdict === 'excused' || presence === 'removed') return;
    const slot = round.slots[seat];
    const { given, right, timeMs } = isReply(slot)
      ? slot
      : { given: null, right: false, timeMs: (endFor(round, timeFactor) ?? 0) - round.opensAtMs };
    state.answers = appended(state.answers, { seat, questionId, revision, skill, given, right, timeMs });
  });
}

function tallied(tally: Tally, { verdict, points }: Outcome): Tally {
  if (verdict === 'excused') return tally;
  const { score, rank, streak, rightCount } = tally;
  if (verdict !== 'right') return { score, rank, streak: 0, rightCount };
  return { score: score + points, rank, streak: streak + 1, rightCount: rightCount + 1 };
}

/** The mean is taken question by question, so a member who comes late or drops out costs her team nothing. */
function teamGains({ players, teamSizes }: ShowState, { slots }: Round, outcomes: readonly Outcome[]): number[] {
  const teams = teamSizes.map(() => ({ points: 0, members: 0 }));
  players.forEach(({ team }, seat) => {
    const sum = team === null ? undefined : teams[team];
    if (!sum || slots[seat] === 'excused') return;
    sum.points += outcomes[seat]?.points ?? 0;
    sum.members += 1;
  });
  return teams.map(({ points, members }) => points / Math.max(1, members));
}

export function rankTeams(totals: readonly number[], before: readonly number[] = totals): Scores['teams'] {
  const teams = totals.map((total, team) => {
    const score = Math.round(total);
    return { team, score, points: score - Math.round(before[team] ?? 0) };
  });
  return ranked(teams, (a, b) => b.score - a.score);
}

/** Best first, without those who were removed. */
export function standingsOf({ players, scores }: ShowState): { seat: Seat; score: number; rank: number }[] {
  const seated = players.flatMap(({ presence }, seat) =>
    presence === 'removed' ? [] : [{ seat, score: scores.tallies[seat]?.score ?? 0 }],
  );
  return ranked(seated, (a, b) => b.score - a.score);
}

export function rankPlayers(state: ShowState): void {
  const standings = standingsOf(state);
  const tallies = state.players.map((_, seat) => state.scores.tallies[seat] ?? NO_TALLY);
  for (const { seat, score, rank } of standings) {
    const { streak, rightCount } = tallies[seat] ?? NO_TALLY;
    tallies[seat] = { score, rank, streak, rightCount };
  }
  const best = standings
    .slice(0, MOST_ON_PODIUM)
    .filter(({ rank }, place) => place < LEADER_COUNT || rank <= PODIUM_STEPS);
  const leaders = best.map((standing) => ({
    ...standing,
    points: state.round?.reveal?.outcomes[standing.seat]?.points ?? 0,
    streak: tallies[standing.seat]?.streak ?? 0,
  }));
  state.scores = { ...state.scores, tallies, leaders, rankedCount: standings.length };
}
