import { animationFrames, fromEvent, map, merge, startWith, takeUntil, withLatestFrom, type Observable } from 'rxjs';

const EDGE_PX = 72;
const SCROLL_SPEED = 0.3;

/** The pointer's height at each frame of a drag, which scrolls the page while it is near `top` or the screen's foot. */
export function dragHeights(start: PointerEvent, top: () => number): Observable<number> {
  const heights = fromEvent<PointerEvent>(document, 'pointermove').pipe(startWith(start));
  return animationFrames().pipe(
    withLatestFrom(heights, (_, { clientY }) => clientY),
    map((y) => {
      const overshoot = Math.min(0, y - top()) + Math.max(0, y - innerHeight + EDGE_PX);
      scrollBy(0, overshoot * SCROLL_SPEED);
      return y;
    }),
    takeUntil(merge(fromEvent(document, 'pointerup'), fromEvent(document, 'pointercancel'))),
  );
}
