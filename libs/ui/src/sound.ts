import { Injectable, signal } from '@angular/core';
import { readPreference, writePreference } from './preferences';

export interface Tone {
  hz: number;
  /** Slides to this pitch. */
  toHz?: number;
  afterMs?: number;
  forMs: number;
  wave?: OscillatorType;
  volume?: number;
}

interface Audio {
  context: AudioContext;
  output: GainNode;
}

const SILENT = 0.0001;
const C5 = 523;

/** Notes in turn, each so many semitones above C5. */
export function tune(semitones: readonly number[], gapMs: number, afterMs = 0): Tone[] {
  return semitones.map((step, place) => ({
    hz: C5 * 2 ** (step / 12),
    afterMs: afterMs + place * gapMs,
    forMs: gapMs * 2.5,
    volume: 0.18,
  }));
}

/** Every sound is synthesised, so there is nothing to download. */
@Injectable({ providedIn: 'root' })
export class Sound {
  private readonly muted = signal(readPreference('muted') === 'true');
  private audio?: Audio;
  private readonly clips = new Map<unknown, AudioBuffer>();

  readonly isMuted = this.muted.asReadonly();

  toggleMute(): void {
    this.muted.update((muted) => !muted);
    writePreference('muted', String(this.muted()));
    if (this.audio) this.audio.output.gain.value = this.muted() ? 0 : 1;
  }

  playTones(tones: readonly Tone[]): void {
    this.afterThisFrame((audio) => {
      for (const { hz, toHz, afterMs = 0, forMs, wave = 'triangle', volume = 0.25 } of tones) {
        const start = audio.context.currentTime + afterMs / 1000;
        const end = start + forMs / 1000;
        const oscillator = new OscillatorNode(audio.context, { type: wave, frequency: hz });
        if (toHz) oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
        const envelope = new GainNode(audio.context, { gain: SILENT });
        envelope.gain
          .setValueAtTime(SILENT, start)
          .exponentialRampToValueAtTime(volume, start + 0.01)
          .exponentialRampToValueAtTime(SILENT, end);
        oscillator.connect(envelope).connect(audio.output);
        oscillator.start(start);
        oscillator.stop(end);
      }
    });
  }

  /** Plays the samples that `render` computes. They are computed once. */
  playClip(render: (sampleRate: number) => Float32Array<ArrayBuffer>): void {
    this.afterThisFrame((audio) => {
      let buffer = this.clips.get(render);
      if (!buffer) {
        const { sampleRate } = audio.context;
        const samples = render(sampleRate);
        buffer = new AudioBuffer({ length: samples.length, sampleRate });
        buffer.copyToChannel(samples, 0);
        this.clips.set(render, buffer);
      }
      const source = new AudioBufferSourceNode(audio.context, { buffer });
      source.connect(audio.output);
      source.start();
    });
  }

  /** Opening the audio device or computing a clip takes longer than a frame, and the picture must not wait for it. */
  private afterThisFrame(play: (audio: Audio) => void): void {
    setTimeout(() => {
      const audio = this.wake();
      if (audio) play(audio);
    });
  }

  /** Browsers start audio only after a tap, so the context is made when the first sound is due. */
  private wake(): Audio | undefined {
    if (this.muted() || typeof AudioContext === 'undefined') return undefined;
    if (!this.audio) {
      const context = new AudioContext();
      const output = new GainNode(context);
      output.connect(context.destination);
      this.audio = { context, output };
    }
    // With no speaker, Firefox rejects this when the page is left.
    if (this.audio.context.state === 'suspended') this.audio.context.resume().catch(() => undefined);
    return this.audio;
  }
}
