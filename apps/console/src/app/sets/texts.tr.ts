/** These live under the key `sets`. */
export const SETS_TR = {
  title: 'Soru setleri',
};
