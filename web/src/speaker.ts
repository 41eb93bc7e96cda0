// The game makes every sample. This file plays them, with nothing that a page on plain HTTP would lack.

const sampleRate = 44100;
/** Music is queued this many seconds ahead, which bridges any short hitch. */
const musicAhead = 0.25;
/** The audio device is let go after this many milliseconds of silence. */
const restAfter = 5000;

export class Speaker {
  /** This returns the next stretch of music, or no samples once it has ended. */
  nextMusic: () => Int16Array = () => new Int16Array();
  private context?: AudioContext;
  private readonly effects = new Map<string, AudioBuffer | undefined>();
  private musicTimer?: number;
  private musicEnd = 0;
  private restTimer?: number;

  /** A browser allows sound only once the player has pressed something, so each press must call this. */
  allow(): void {
    if (this.context?.state === "running" || !("AudioContext" in window)) return;
    if (!this.context) this.effects.clear();
    this.context ??= new AudioContext({ sampleRate, latencyHint: "interactive" });
    this.wake();
  }

  knows(name: string): boolean {
    return this.effects.has(name);
  }

  learn(name: string, samples: Int16Array): void {
    this.effects.set(name, this.bufferOf(samples));
  }

  play(name: string): void {
    this.start(this.effects.get(name), 0);
  }

  startMusic(): void {
    if (this.musicTimer !== undefined || !this.context) return;
    this.musicTimer = window.setInterval(this.queueMusic.bind(this, this.context), 50);
    this.queueMusic(this.context);
  }

  private queueMusic(context: AudioContext): void {
    if (this.musicEnd < context.currentTime) this.musicEnd = Math.ceil((context.currentTime + 0.03) * 20) / 20;
    while (this.musicEnd < context.currentTime + musicAhead) {
      const buffer = this.bufferOf(this.nextMusic());
      if (!buffer) {
        clearInterval(this.musicTimer);
        this.musicTimer = undefined;
        return;
      }
      this.start(buffer, this.musicEnd);
      this.musicEnd += buffer.duration;
    }
  }

  private bufferOf(samples: Int16Array): AudioBuffer | undefined {
    if (!this.context || samples.length === 0) return undefined;
    const buffer = this.context.createBuffer(1, samples.length, sampleRate);
    buffer.getChannelData(0).set(new Float32Array(samples).map((sample) => sample / 32768));
    return buffer;
  }

  private start(buffer: AudioBuffer | undefined, time: number): void {
    if (!this.context || !buffer) return;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(time);
    this.wake();
  }

  private wake(): void {
    // Without a device these promises fail, and the game is simply silent.
    if (this.context?.state !== "running") this.context?.resume().catch(() => undefined);
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      this.context?.suspend().catch(() => undefined);
      clearInterval(this.musicTimer);
      this.musicTimer = undefined;
    }, restAfter);
  }
}
