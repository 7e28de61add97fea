// What the reader and the API must agree on. It imports nothing, so that the reader's worker needs no zod.

export const MAX_CLASS_NAME_LENGTH = 40;
export const MAX_PUPIL_NAME_LENGTH = 60;
export const MAX_SCHOOL_NUMBER_LENGTH = 12;

/** Excel drops leading zeros, so `17` and `017` are one number. */
export const numberKey = (number: string) => number.replace(/^0+(?=.)/, '');

/** A Turkish identity number has eleven digits. It may be spaced, masked, or shortened by Excel to `1,23E+10`. */
export function isIdentityNumber(text: string): boolean {
  return /^[\d*]{11}([.,]0+)?$/.test(text.replace(/[\s'-]|[.,](?=\d{3})/g, '')) || /^\d([.,]\d+)?E\+?10$/i.test(text);
}
