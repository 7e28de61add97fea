import { playedWord, result, type PlayedWord, type WordResult } from '../result';
import type { EndedWord } from '../state';
import { tilesOf, view, type WordView } from '../view';
import { layOut, type Entry } from './entry';
import { allowsSolo, waitsAtWord } from './rules';
import { questionOf, type SoloState } from './state';

export interface SoloWord extends PlayedWord {
  given: string | null;
  explanation: string | null;
}

export interface SoloResult extends WordResult {
  words: SoloWord[];
}

export interface SoloView extends WordView {
  /** Set during a guess. */
  writing: { text: string; entry: Entry; extraKeys: string[] } | null;
  /** Set while an ended word waits for her. */
  waiting: { canGoOn: boolean } | null;
  lastWord: SoloWord | null;
  result: SoloResult | null;
}

export function soloResult(state: SoloState): SoloResult {
  return { ...result(state), words: state.ended.map((word) => soloWord(state, word)) };
}

/** She is host and player at once, so every viewer gets what a class would see. */
export function soloView(state: SoloState): SoloView {
  const hosted = view(state, 'board');
  const lastWord = state.ended.at(-1);
  return {
    ...hosted,
    allowed: hosted.allowed.filter((intent) => allowsSolo(state, intent)),
    writing: hosted.guess && writingView(state),
    waiting: hosted.phase === 'reveal' && waitsAtWord(state) ? { canGoOn: allowsSolo(state, 'go-on') } : null,
    lastWord: lastWord ? soloWord(state, lastWord) : null,
    result: hosted.result && soloResult(state),
  };
}

function writingView(state: SoloState): SoloView['writing'] {
  const { written, setup } = state;
  const entry = layOut(written, tilesOf(state), setup.language, 'follow');
  return { text: written, entry, extraKeys: setup.extraKeys };
}

function soloWord(state: SoloState, word: EndedWord): SoloWord {
  const { explanation = null } = questionOf(state, word.card);
  return { ...playedWord(state, word), given: word.given ?? null, explanation };
}
