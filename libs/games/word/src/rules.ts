import { clockEnd, HOST, Random, startClock, stopClock, stoppedClock, type Input, type Seat } from '@teneffus/engine';
import { letterCount } from './letters';
import type { WordSetup } from './setup';
import { cardOf, clockOf, FLIPPED } from './state';
import type { Outcome, Phase, Turn, WordEvent, WordIntent, WordState } from './state';
import { needsHandover, nextTurn } from './turns';

export const LEAD_IN_MS = 500;
const REVEAL_MS = 2500;

export function start(setup: WordSetup, seed: number): WordState {
  return {
    setup,
    random: Random.fromSeed(seed).save(),
    nowMs: 0,
    phase: { kind: 'question' },
    turn: { seat: 0, card: 0 },
    askedAtMs: 0,
    opened: [],
    clocks: setup.hands.map((_, seat) => ({ leftMs: setup.gameMs, sinceMs: seat === 0 ? 0 : null })),
    ended: [],
    finishAfterRound: false,
  };
}

export function deadline(state: WordState): number | null {
  const { phase } = state;
  const gameClockEnd = clockEnd(clockOf(state, state.turn.seat));
  switch (phase.kind) {
    case 'lead-in':
      return Math.min(phase.endsAtMs, gameClockEnd);
    case 'question':
      return gameClockEnd;
    case 'guess':
      return clockEnd(phase.clock);
    case 'reveal':
      return phase.endsAtMs;
    case 'handover':
    case 'over':
      return null;
  }
}

/** The one place that says which button works when. The view hands the same answers to the board. */
export function allows(state: WordState, intent: WordIntent['type']): boolean {
  const phase = state.phase.kind;
  switch (intent) {
    case 'open-letter':
    case 'start-guess':
      return phase === 'question';
    case 'judge-right':
    case 'judge-wrong':
      return phase === 'guess';
    case 'flip-verdict':
      return flippedOutcome(state) !== undefined;
    case 'begin-round':
      return phase === 'handover';
    case 'finish-after-round':
      return phase !== 'over' && !state.finishAfterRound;
    case 'keep-playing':
      return phase !== 'over' && state.finishAfterRound;
    case 'end-game':
      return phase !== 'over';
    default:
      // A log from the network may hold any type.
      return false;
  }
}

export function apply(
  draft: WordState,
  input: Input<WordIntent>,
  emit: (event: WordEvent) => void,
): string | undefined {
  if (input.seat !== HOST) return 'host-only';
  if (input.type !== 'deadline' && !allows(draft, input.type)) return 'not-allowed-now';
  new Move(draft, input.atMs, emit).make(input.type);
  return undefined;
}

function flippedOutcome(state: WordState): Outcome | undefined {
  const last = state.ended.at(-1);
  return last && FLIPPED[last.outcome];
}

/** One allowed input's changes to a draft. */
export class Move<State extends WordState = WordState> {
  constructor(
    protected readonly state: State,
    protected readonly nowMs: number,
    protected readonly emit: (event: WordEvent) => void,
  ) {}

  make(type: Input<WordIntent>['type']): void {
    switch (type) {
      case 'deadline':
        return this.passDeadline();
      case 'open-letter':
        return this.openLetter();
      case 'start-guess':
        return this.startGuess();
      case 'judge-right':
        return this.judgeRight();
      case 'judge-wrong':
        return this.reveal('wrong');
      case 'flip-verdict':
        return this.flipVerdict();
      case 'begin-round':
        return this.askAfterLeadIn(this.state.turn);
      case 'finish-after-round':
      case 'keep-playing':
        this.state.finishAfterRound = type === 'finish-after-round';
        return;
      case 'end-game':
        return this.endGame();
    }
  }

  protected passDeadline(): void {
    const { phase, turn } = this.state;
    if (phase.kind === 'reveal') this.moveOn();
    else if (phase.kind === 'guess') this.reveal('timeout');
    else if (clockEnd(clockOf(this.state, turn.seat)) <= this.nowMs) this.reveal('unanswered');
    else this.state.phase = { kind: 'question' };
  }

  private openLetter(): void {
    const { state } = this;
    const letters = Array.from({ length: letterCount(cardOf(state, state.turn).answer) }, (_, index) => index);
    const random = Random.restore(state.random);
    state.opened = [...state.opened, random.pick(letters.filter((index) => !state.opened.includes(index)))];
    state.random = random.save();
    this.emit({ type: 'letter-opened' });
    if (state.opened.length === letters.length) this.reveal('revealed');
  }

  private startGuess(): void {
    this.enter({ kind: 'guess', clock: startClock(stoppedClock(this.state.setup.guessMs), this.nowMs) }, null);
    this.emit({ type: 'guess-started' });
  }

  protected judgeRight(): void {
    this.endWord('right');
    const next = nextTurn(this.state, this.nowMs);
    // With no clue to show next, the word itself stays up for the applause.
    if (next && !needsHandover(this.state, next)) this.askAfterLeadIn(next);
    else this.showWord();
  }

  protected reveal(outcome: Outcome): void {
    this.endWord(outcome);
    this.showWord();
  }

  protected showWord(): void {
    this.enter({ kind: 'reveal', endsAtMs: this.nowMs + REVEAL_MS }, this.state.turn.seat);
  }

  protected endWord(outcome: Outcome, given?: string): void {
    const { state } = this;
    const timeMs = this.nowMs - state.askedAtMs;
    const word = { ...state.turn, outcome, lettersOpened: state.opened.length, timeMs, ...(given && { given }) };
    state.ended = [...state.ended, word];
    this.emit({ type: 'word-ended', outcome });
  }

  private moveOn(): void {
    const next = nextTurn(this.state, this.nowMs);
    if (!next) {
      this.endGame();
    } else if (needsHandover(this.state, next)) {
      this.state.turn = next;
      this.enter({ kind: 'handover' }, null);
    } else {
      this.ask(next, { kind: 'question' });
    }
  }

  protected askAfterLeadIn(turn: Turn): void {
    this.ask(turn, { kind: 'lead-in', endsAtMs: this.nowMs + LEAD_IN_MS });
  }

  private ask(turn: Turn, phase: Phase): void {
    this.state.turn = turn;
    this.state.opened = [];
    this.state.askedAtMs = this.nowMs;
    this.enter(phase, turn.seat);
    this.emit({ type: 'asked', seat: turn.seat });
  }

  private flipVerdict(): void {
    const last = this.state.ended.at(-1);
    const outcome = flippedOutcome(this.state);
    if (!last || !outcome) return;
    this.state.ended = [...this.state.ended.slice(0, -1), { ...last, outcome }];
    this.emit({ type: 'verdict-flipped', outcome });
  }

  protected endGame(): void {
    if (['lead-in', 'question', 'guess'].includes(this.state.phase.kind)) this.endWord('unanswered');
    this.enter({ kind: 'over' }, null);
    this.emit({ type: 'game-over' });
  }

  /** At most one team's game clock runs in any phase. */
  protected enter(phase: Phase, runningSeat: Seat | null): void {
    this.state.phase = phase;
    this.state.clocks = this.state.clocks.map((clock, seat) =>
      seat === runningSeat ? startClock(clock, this.nowMs) : stopClock(clock, this.nowMs),
    );
  }
}
