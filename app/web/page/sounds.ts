import type { Skin, SoundName } from './pack';
import { bytesOf } from './pack';

// Pitch, start, length and loudness of each note.
const TUNES: Record<SoundName, [number, number, number, number][]> = {
  move: [
    [440, 0, 0.09, 0.14],
    [880, 0, 0.04, 0.03],
  ],
  blocked: [
    [147, 0, 0.14, 0.22],
    [110, 0.05, 0.16, 0.18],
  ],
  win: [
    [523, 0, 0.35, 0.13],
    [659, 0.09, 0.35, 0.13],
    [784, 0.18, 0.4, 0.13],
    [1047, 0.27, 0.8, 0.12],
  ],
};
// A run of moves wanders over a pentatonic scale, so that it does not grate.
const STEPS = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 4, 9 / 8];

export class Sounds {
  private readonly files: Skin['sounds'];
  private readonly decoded = new Map<SoundName, Promise<AudioBuffer | null>>();
  private context: AudioContext | null = null;
  private played = 0;

  constructor(skin: Skin) {
    this.files = skin.sounds;
  }

  async play(name: SoundName): Promise<void> {
    // A browser lets a page make one only once the player has done something.
    const context = this.context ?? new AudioContext();
    this.context = context;
    void context.resume();
    const file = this.files[name];
    if (file !== undefined && !this.decoded.has(name)) {
      this.decoded.set(
        name,
        context.decodeAudioData(bytesOf(file).buffer).catch(() => null),
      );
    }
    const buffer = await this.decoded.get(name);
    if (!buffer) return this.playTune(context, name);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }

  private playTune(context: AudioContext, name: SoundName): void {
    const step = name === 'move' ? STEPS[this.played++ % STEPS.length] : 1;
    for (const [pitch, delay, length, loudness] of TUNES[name]) {
      const start = context.currentTime + delay;
      const note = new OscillatorNode(context, { type: 'triangle', frequency: pitch * step });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(loudness, start + 0.006)
        .exponentialRampToValueAtTime(0.001, start + length);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + length);
    }
  }
}
