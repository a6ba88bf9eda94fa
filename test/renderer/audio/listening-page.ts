// Runs in Chromium: the real sound with no picture, and a tap on what it sends to the speakers.
import { Howler } from 'howler';
import { type BankName, BANKS } from '../../../renderer/audio/banks';
import { Sound } from '../../../renderer/audio/sound';
import { Bus } from '../../../shared/bus/bus';
import type { Input } from '../../../shared/bus/input';
import { TICKS_PER_SECOND } from '../../../shared/game/game';
import { createGame } from '../../../shared/modes/games';
import type { Setup } from '../../../shared/modes/setup';

const TAP = `registerProcessor('tap', class extends AudioWorkletProcessor {
  process([[left, right]]) {
    const frames = new Float32Array(256);
    if (left) for (let i = 0; i < 128; i++) frames.set([left[i], right[i]], i * 2);
    this.port.postMessage(frames, [frames.buffer]);
    return true;
  }
});`;

export class Listener {
  readonly sound = new Sound();
  readonly context = Howler.ctx;
  /** The highest sample since it was last set to 0. */
  peak = 0;
  /** Of the left speaker and the right, since they were last set to 0. */
  readonly energy = [0, 0];
  private blocks: Float32Array<ArrayBuffer>[] | null = null;

  async connect() {
    await this.context.audioWorklet.addModule(
      URL.createObjectURL(new Blob([TAP], { type: 'text/javascript' })),
    );
    const tap = new AudioWorkletNode(this.context, 'tap', { channelCount: 2, channelCountMode: 'explicit' });
    tap.port.onmessage = ({ data }) => {
      for (const sample of data) this.peak = Math.max(this.peak, Math.abs(sample));
      for (let i = 0; i < data.length; i++) this.energy[i % 2] += data[i] ** 2;
      this.blocks?.push(data);
    };
    Howler.masterGain.connect(tap).connect(this.context.destination);
  }

  record() {
    this.blocks = [];
  }

  /** Left and right in turn, as 32-bit floats, in base 64. */
  async recording() {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob(this.blocks!));
    await new Promise((resolve) => (reader.onload = resolve));
    return (reader.result as string).split(',')[1];
  }

  /** Plays each tick's inputs at their true speed. Returns the most voices at once, and the time that sound took. */
  async play(setup: Setup, script: Input[][]) {
    const { sound } = this;
    const bus = new Bus(createGame(setup), [
      { poll: (_, inputs) => void inputs.push(...(script.shift() ?? [])) },
    ]);
    const start = performance.now();
    let voices = 0;
    let busyMs = 0;
    sound.show(bus.game);
    while (script.length > 0) {
      await new Promise((resolve) => setTimeout(resolve, 8));
      while (bus.game.tick < ((performance.now() - start) * TICKS_PER_SECOND) / 1000) {
        const events = bus.step();
        const before = performance.now();
        sound.onEvents(events);
        busyMs += performance.now() - before;
        voices = Math.max(voices, sound.voices);
      }
    }
    return { voices, msPerTick: busyMs / bus.game.tick };
  }

  /** Each take's peak, and the larger of its first and last samples, as Chromium decodes them. */
  async inspect(bank: BankName) {
    const buffer = await this.context.decodeAudioData(await (await fetch(BANKS[bank].file)).arrayBuffer());
    const samples = buffer.getChannelData(0);
    const at = (ms: number) => (ms * buffer.sampleRate) / 1000;
    const takes = Object.entries(BANKS[bank].spans).flatMap(([name, spans]) =>
      spans.map(([start, length]: number[]) => ({
        name,
        peak: samples.subarray(at(start), at(start + length)).reduce((most, x) => Math.max(most, x, -x), 0),
        edge: Math.max(Math.abs(samples[at(start)]), Math.abs(samples[at(start + length)])),
      })),
    );
    return { bytes: samples.byteLength, takes };
  }
}

Object.assign(window, { listener: new Listener() });
