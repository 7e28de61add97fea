import { HOST, type Input } from '@teneffus/engine';
import { MAX_ANSWER_LENGTH } from '@teneffus/questions';
import { allows, LEAD_IN_MS, Move } from '../rules';
import type { Outcome, WordEvent } from '../state';
import { nextTurn } from '../turns';
import { judgeGuess } from './guess';
import { questionOf, SHARED_INTENTS, type SoloIntent, type SoloState } from './state';

export function allowsSolo(state: SoloState, intent: SoloIntent['type']): boolean {
  const { phase } = state;
  switch (intent) {
    case 'write':
      return phase.kind === 'guess';
    case 'submit':
      return judgeGuess(state) !== null;
    case 'go-on':
      return phase.kind === 'reveal' && phase.endsAtMs === null;
    default:
      return SHARED_INTENTS.includes(intent) && allows(state, intent);
  }
}

/** Whether the current word, once it has ended, stays until she goes on. */
export function waitsAtWord(state: SoloState): boolean {
  return state.setup.pace === 'relaxed' || Boolean(questionOf(state, state.turn.card).explanation);
}

export function apply(
  draft: SoloState,
  input: Input<SoloIntent>,
  emit: (event: WordEvent) => void,
): string | undefined {
  if (input.seat !== HOST) return 'host-only';
  if (input.type !== 'deadline' && !allowsSolo(draft, input.type)) return 'not-allowed-now';
  if (input.type === 'write' && !isGuessText(input.text)) return 'not-a-guess';
  new SoloMove(draft, input.atMs, emit).play(input);
  return undefined;
}

const isGuessText = (text: unknown) => typeof text === 'string' && text.length <= MAX_ANSWER_LENGTH;

/** The hosted game's move, in which the set gives the verdict and an ended word may wait to be read. */
class SoloMove extends Move<SoloState> {
  play(input: Input<SoloIntent>): void {
    switch (input.type) {
      case 'write':
        this.state.written = input.text;
        return;
      case 'submit':
        return this.make(judgeGuess(this.state)?.right ? 'judge-right' : 'judge-wrong');
      case 'go-on':
        return this.goOn();
      default:
        return this.make(input.type);
    }
  }

  protected override passDeadline(): void {
    const { state } = this;
    if (state.phase.kind === 'reveal' && waitsAtWord(state)) state.phase = { kind: 'reveal', endsAtMs: null };
    // The right word was in the tiles in time, as a spoken one would have been heard.
    else if (judgeGuess(state)?.right) this.judgeRight();
    else super.passDeadline();
  }

  protected override judgeRight(): void {
    if (waitsAtWord(this.state)) this.reveal('right');
    else super.judgeRight();
  }

  /** Reading costs no time. She can go on only after a moment, so that a double tap skips nothing. */
  protected override showWord(): void {
    if (waitsAtWord(this.state)) this.enter({ kind: 'reveal', endsAtMs: this.nowMs + LEAD_IN_MS }, null);
    else super.showWord();
  }

  protected override endWord(outcome: Outcome): void {
    super.endWord(outcome, judgeGuess(this.state)?.given);
    this.state.written = '';
  }

  private goOn(): void {
    const next = nextTurn(this.state, this.nowMs);
    if (next) this.askAfterLeadIn(next);
    else this.endGame();
  }
}
