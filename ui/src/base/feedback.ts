// Sounds, made from oscillators and noise as they are needed, and haptics.
import { host } from "#host";
import { currentView } from "./backend";
import type { Impact } from "./host";

export type Cue = "move" | "capture" | "repulse" | "explosion" | "defuse" | "victory" | "defeat" | "right" | "wrong";

/** A note glides from one pitch to another. Noise does the same with its filter. */
type Voice = [
  wave: OscillatorType | "noise",
  hertz: number,
  endHertz: number,
  seconds: number,
  gain: number,
  at?: number,
];

const melody = (pitches: number[], beat: number): Voice[] =>
  pitches.map((hertz, index) => ["triangle", hertz, hertz, beat * 3, 0.18, index * beat]);

const KNOCK: Voice[] = [
  ["sine", 420, 170, 0.07, 0.45],
  ["noise", 2600, 900, 0.03, 0.3],
];

const CUES: Record<Cue, { voices: Voice[]; touch: Impact }> = {
  move: { touch: "light", voices: KNOCK },
  capture: {
    touch: "medium",
    voices: [...KNOCK, ["sine", 300, 110, 0.12, 0.5, 0.06], ["noise", 4000, 700, 0.09, 0.35, 0.06]],
  },
  repulse: { touch: "medium", voices: [...KNOCK, ["triangle", 190, 80, 0.22, 0.4, 0.04]] },
  explosion: {
    touch: "heavy",
    voices: [
      ["noise", 1800, 70, 0.6, 0.8],
      ["sine", 110, 35, 0.45, 0.6],
    ],
  },
  defuse: {
    touch: "rigid",
    voices: [
      ["noise", 6000, 5000, 0.02, 0.3],
      ["noise", 6000, 5000, 0.02, 0.3, 0.08],
      ["sine", 1320, 1320, 0.25, 0.15, 0.17],
    ],
  },
  victory: { touch: "heavy", voices: melody([392, 440, 523, 659, 784], 0.11) },
  defeat: { touch: "soft", voices: melody([330, 294, 220], 0.17) },
  right: { touch: "soft", voices: melody([659, 880], 0.09) },
  wrong: { touch: "rigid", voices: melody([196, 175], 0.08) },
};

const SILENCE_BEFORE_SLEEP_MS = 4000;
const NOISE_SAMPLES = 16_384;
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

/** iOS starts audio only during a touch, and a running context keeps the CPU awake. */
export function wakeAudio(): AudioContext | undefined {
  if (!currentView().settings.sound) return undefined;
  context ??= new AudioContext();
  noise ??= makeNoise(context);
  // A device with no audio output refuses, and the game goes on in silence.
  if (context.state !== "running") context.resume().catch(() => undefined);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context?.suspend(), SILENCE_BEFORE_SLEEP_MS);
  return context;
}

function makeNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, NOISE_SAMPLES, audio.sampleRate);
  buffer.getChannelData(0).set(new Float32Array(NOISE_SAMPLES).map(() => Math.random() * 2 - 1));
  return buffer;
}

function sound(audio: AudioContext, [wave, hertz, endHertz, seconds, gain, at = 0]: Voice): void {
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + seconds];
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : (source.connect(audio.createBiquadFilter()) as BiquadFilterNode);
  const envelope = audio.createGain();
  pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
  envelope.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

export function cue(name: Cue): void {
  const audio = wakeAudio();
  if (audio) CUES[name].voices.forEach((voice) => sound(audio, voice));
  if (currentView().settings.haptics) host.vibrate?.(CUES[name].touch);
}
