import { HOST, type Seat, type TeamStanding, type Viewer } from '@teneffus/engine';
import type { Language } from '@teneffus/questions';
import type { RevealedKey } from '../dealer';
import { EXCUSED, NO_TALLY } from './scoring';
import { isReply, type AskedQuestion, type Leader, type Outcome, type ShowPhase } from './state';
import type { ShowState, Spread, Tally, TeamLeader } from './state';
import { endFor, usualEnd } from './timing';

/** A room sends only the parts that have changed, so what changes at different times is in different parts. */
interface CommonView {
  /** The set's. */
  language: Language;
  /** From `ready` on, when a screen still holds it back. Null in the lobby and at the end. */
  question: AskedQuestion | null;
  opensAtMs: number;
  /** Null until the reveal, except on the host's remote. */
  key: RevealedKey | null;
  /** How many questions have counted. */
  revealedCount: number;
}

export interface ShowPlayerView extends CommonView {
  /** Her screen stays on the reveal while the board shows the leaders. */
  phase: Exclude<ShowPhase, 'leaders'>;
  /** The end of her own time. Null for no timer. */
  endsAtMs: number | null;
  /** The places of the choices that she does not get. The others keep the letters that they have on the board. */
  leftOut: readonly number[];
  extraKeys: readonly string[];
  given: string | null;
  /** Null until the reveal. */
  outcome: Outcome | null;
  /** These three are as of the latest reveal. */
  tally: Tally;
  rankedCount: number;
  team: TeamStanding | null;
}

export interface ShowBoardView extends CommonView {
  phase: ShowPhase;
  /** The end of the usual time. The question stays open past it for those who have more. */
  endsAtMs: number;
  /** When a reveal or the leaders give way by themselves. */
  nextAtMs: number | null;
  answeredCount: number;
  /** Those who are here and have not answered. */
  waitingCount: number;
  spread: Spread | null;
  leaders: Leader[];
  teams: TeamLeader[];
}

export type ShowView = ShowPlayerView | ShowBoardView;

const NONE: readonly number[] = [];

export function view(state: ShowState, viewer: Viewer): ShowView {
  return viewer === 'board' || viewer === HOST ? boardView(state, viewer === HOST) : playerView(state, viewer);
}

function playerView(state: ShowState, seat: Seat): ShowPlayerView {
  const { phase, round, players, scores, language, extraKeys } = state;
  const player = players[seat];
  const slot = round?.slots[seat];
  return {
    language,
    extraKeys,
    phase: phase === 'leaders' ? 'revealed' : phase,
    question: round?.asked ?? null,
    opensAtMs: round?.opensAtMs ?? 0,
    endsAtMs: round && player ? endFor(round, player.timeFactor) : null,
    leftOut: round && player?.fewerChoices ? round.question.leftOut : NONE,
    given: isReply(slot) ? slot.given : null,
    key: round?.reveal ? round.question.key : null,
    outcome: round?.reveal ? (round.reveal.outcomes[seat] ?? EXCUSED) : null,
    tally: scores.tallies[seat] ?? NO_TALLY,
    rankedCount: scores.rankedCount,
    revealedCount: scores.revealedCount,
    team: scores.teams.find(({ team }) => team === player?.team) ?? null,
  };
}

function boardView({ phase, round, scores, untilMs, language }: ShowState, isRemote: boolean): ShowBoardView {
  return {
    language,
    phase,
    question: round?.asked ?? null,
    opensAtMs: round?.opensAtMs ?? 0,
    endsAtMs: round ? usualEnd(round) : 0,
    nextAtMs: round?.reveal ? untilMs : null,
    answeredCount: round?.answeredCount ?? 0,
    waitingCount: round?.waiting.reduce((sum, { count }) => sum + count, 0) ?? 0,
    key: round && (round.reveal || isRemote) ? round.question.key : null,
    spread: round?.reveal?.spread ?? null,
    leaders: scores.leaders,
    teams: scores.teams,
    revealedCount: scores.revealedCount,
  };
}
