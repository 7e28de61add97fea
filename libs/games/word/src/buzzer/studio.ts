import { startClock, stopClock, stoppedClock, type Clock } from '@teneffus/engine';
import { Move } from '../rules';
import { clockOf, type Outcome } from '../state';
import { nextTurn } from '../turns';
import { guesserOf, SHARED, type BuzzerState, type Guesser } from './state';

/** The podium makes the last verdict final, so the teacher gets longer to mend a wrong tap. */
const LAST_REVEAL_MS = 6000;
const APPLAUSE_MS = 2000;

const extended = (clock: Clock, ms: number): Clock => ({ ...clock, leftMs: clock.leftMs + ms });

/** The hosted game's move, in which a guess belongs to whoever claimed it and a shown word may wait for the host. */
export class StudioMove extends Move<BuzzerState> {
  claim(guesser: Guesser, timeFactor: number | null): void {
    const { state } = this;
    const { guessMs } = state.setup;
    const limitMs = timeFactor === null ? null : Math.round(guessMs * timeFactor);
    this.noteGuesser(guesser);
    state.guessLimitMs = limitMs;
    const clock = limitMs === null ? stoppedClock(guessMs) : startClock(stoppedClock(limitMs), this.nowMs);
    this.enter({ kind: 'guess', clock }, null);
    this.emit({ type: 'guess-started' });
  }

  /** The word is open to everyone again. */
  dropGuess(): void {
    this.noteGuesser(null);
    this.enter({ kind: 'question' }, SHARED);
  }

  showForVerdict(): void {
    const { state } = this;
    if (state.phase.kind === 'guess') state.phase = { kind: 'guess', clock: stopClock(state.phase.clock, this.nowMs) };
    state.isShown = true;
    this.emit({ type: 'letter-opened' });
  }

  /** To the clock that is running. */
  addTime(ms: number): void {
    const { state } = this;
    if (state.phase.kind === 'guess') {
      state.phase = { kind: 'guess', clock: extended(state.phase.clock, ms) };
      state.guessLimitMs = (state.guessLimitMs ?? 0) + ms;
    } else {
      state.clocks = [extended(clockOf(state, SHARED), ms)];
    }
  }

  skip(): void {
    this.reveal('unanswered');
  }

  goOn(): void {
    const next = nextTurn(this.state, this.nowMs);
    if (next) this.askAfterLeadIn(next);
    else this.endGame();
  }

  advanceAlone(isOn: boolean): void {
    this.state.advancesAlone = isOn;
    if (this.state.phase.kind === 'reveal') this.showWord();
  }

  /** The word stays up for its applause, since the next one starts a race. */
  protected override judgeRight(): void {
    this.reveal('right');
  }

  /** Neither waiting for the host nor applause costs the class time. */
  protected override showWord(): void {
    const { state, nowMs } = this;
    if (!state.advancesAlone) this.enter({ kind: 'reveal', endsAtMs: null }, null);
    else if (!nextTurn(state, nowMs)) this.enter({ kind: 'reveal', endsAtMs: nowMs + LAST_REVEAL_MS }, null);
    else if (state.ended.at(-1)?.outcome === 'right')
      this.enter({ kind: 'reveal', endsAtMs: nowMs + APPLAUSE_MS }, null);
    else super.showWord();
  }

  protected override endWord(outcome: Outcome): void {
    const { state } = this;
    const seat = guesserOf(state)?.seat ?? null;
    const isAway = seat !== null && state.players[seat]?.presence === 'away';
    if (outcome === 'timeout' && isAway) state.excused = [...state.excused, state.turn.card];
    state.isShown = false;
    super.endWord(outcome);
  }

  private noteGuesser(guesser: Guesser | null): void {
    const { state } = this;
    state.guessers = state.guessers.map((earlier, card) => (card === state.turn.card ? guesser : earlier));
  }
}
