import { Directive, effect, ElementRef, inject, input } from '@angular/core';
import type { Motion, Piece } from '../playback/scene';
import { fallMs, POP_MS, slideMs } from '../playback/timing';

const SPRING = 'cubic-bezier(0.34, 1.56, 0.64, 1)';

function animationOf(motion: Motion, across: number, down: number): [Keyframe[], KeyframeAnimationOptions] {
  const [start, end] = [{ transform: `translate(${across}em, ${down}em)` }, { transform: 'none' }];
  switch (motion.kind) {
    case 'slide':
      return [[start, end], { duration: slideMs(Math.hypot(across, down)), easing: 'ease-in-out' }];
    case 'bump':
      return [[end, start, end], { duration: 2.2 * slideMs(1), easing: 'ease-in-out' }];
    case 'fall':
    case 'enter': {
      const landing = { transform: 'translateY(0.05em) scale(1.1, 0.86)', offset: 0.72, easing: 'ease-out' };
      const rebound = { transform: 'translateY(-0.08em) scale(0.97, 1.04)', offset: 0.87 };
      return [
        [{ ...start, easing: 'cubic-bezier(0.4, 0, 0.9, 0.7)' }, landing, rebound, end],
        { duration: fallMs(-down) },
      ];
    }
    case 'pop': {
      const swollen = { transform: 'scale(1.3)', opacity: 1, offset: 0.4 };
      return [[end, swollen, { transform: 'scale(0.1)', opacity: 0 }], { duration: POP_MS, fill: 'forwards' }];
    }
    case 'grow':
      return [[{ transform: 'scale(0) rotate(-90deg)' }, end], { duration: 2 * POP_MS, easing: SPRING }];
  }
}

/** Puts a piece in its cell, and plays the motion that brought it there. A cell is 1em wide. */
@Directive({
  selector: '[tfMovingPiece]',
  host: { '[style.left.em]': 'piece().cell % width()', '[style.top.em]': 'rowOf(piece().cell)' },
})
export class MovingPiece {
  readonly piece = input.required<Piece>({ alias: 'tfMovingPiece' });
  readonly width = input.required<number>();

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    effect((onCleanup) => {
      const { cell, motion } = this.piece();
      if (!motion) return;
      const from = 'from' in motion ? motion.from : cell;
      const down = this.rowOf(from) - this.rowOf(cell);
      const [frames, timing] = animationOf(motion, from - cell - down * this.width(), down);
      const animation = element.animate(frames, timing);
      if (stillness.matches) animation.finish();
      onCleanup(() => animation.cancel());
    });
  }

  protected rowOf(cell: number): number {
    return Math.floor(cell / this.width());
  }
}
