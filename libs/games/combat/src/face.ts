import type { Enemy } from './table';

const STAND_IN = '👾';
/** A picture, a flag, a keycap or one lone sign. Real tables also have whole words in this column. */
const DRAWABLE = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20E3|^.$/u;

export const faceOf = ({ emoji }: Pick<Enemy, 'emoji'>): string => (emoji && DRAWABLE.test(emoji) ? emoji : STAND_IN);
