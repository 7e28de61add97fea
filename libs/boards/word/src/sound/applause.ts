const SECONDS = 2.4;
const CLAPS = 260;
const CLAP_SECONDS = 0.03;

/** A crowd clapping: many short bursts of noise, each with its own pitch, that thin out towards the end. */
export function renderApplause(sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil((SECONDS + CLAP_SECONDS) * sampleRate));
  const clapLength = Math.floor(CLAP_SECONDS * sampleRate);

  for (let clap = 0; clap < CLAPS; clap++) {
    const when = Math.random() ** 1.6;
    const start = Math.floor(when * SECONDS * sampleRate);
    const volume = (0.25 + Math.random() * 0.4) * (1 - when * 0.8);
    // Two low-pass filters, one less the other, leave the band in which a pair of hands rings.
    const brightness = 0.18 + Math.random() * 0.3;
    let upper = 0;
    let lower = 0;
    for (let index = 0; index < clapLength; index++) {
      upper += brightness * (Math.random() * 2 - 1 - upper);
      lower += 0.08 * (upper - lower);
      const fade = Math.exp((-5 * index) / clapLength);
      samples[start + index] = (samples[start + index] ?? 0) + (upper - lower) * fade * volume;
    }
  }
  return samples;
}
