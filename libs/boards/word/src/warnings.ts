/** From here down, a clock turns red and ticks aloud. */
export const GAME_CLOCK_WARNING_MS = 15_000;
export const GUESS_CLOCK_WARNING_MS = 5000;
