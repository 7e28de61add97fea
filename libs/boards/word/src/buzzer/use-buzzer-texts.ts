import { useTexts } from '@teneffus/ui/i18n';
import { WORD_BOARD_TEXTS } from '../texts';
import { BUZZER_TEXTS } from './texts';

/** The buzzer's screens have no route of their own to provide these. Call it in an injection context. */
export function useBuzzerTexts(): void {
  useTexts(WORD_BOARD_TEXTS);
  useTexts(BUZZER_TEXTS);
}
