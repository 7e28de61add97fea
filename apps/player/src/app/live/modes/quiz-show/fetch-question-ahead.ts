import { computed, type Signal } from '@angular/core';
import type { ShowView } from '@teneffus/games/quiz/show';
import { keepFetchedAhead } from '../../../sets/fetch-ahead';

/** A question's picture and maths load during its "get ready". Call it in an injection context. */
export function fetchQuestionAhead(view: Signal<ShowView | null>, isShown: () => boolean = () => true): void {
  const coming = computed(() => view()?.question?.face);
  const showsPicture = computed(isShown);
  keepFetchedAhead(() => {
    const face = coming();
    return face && [{ ...face, answers: [], picture: (showsPicture() && face.picture) || undefined }];
  });
}
