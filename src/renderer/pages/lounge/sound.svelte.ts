let audio: AudioContext | undefined
let whiteNoise: AudioBuffer | undefined

export const speaker = $state({ isOn: true })

interface Envelope {
  readonly volume: number
  readonly seconds: number
  readonly delay?: number
  /** The share of its length that a sound takes to swell. */
  readonly swell?: number
}

type Voice = (audio: AudioContext) => readonly [source: AudioScheduledSourceNode, output: AudioNode]

function play(voice: Voice, { volume, seconds, delay = 0, swell = 0.02 }: Envelope): void {
  if (!speaker.isOn) return
  audio ??= new AudioContext()
  const start = audio.currentTime + delay
  const [source, output] = voice(audio)
  const level = new GainNode(audio, { gain: 0 })
  level.gain.setValueAtTime(0, start)
  level.gain.linearRampToValueAtTime(volume, start + seconds * swell)
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds)
  output.connect(level).connect(audio.destination)
  source.start(start)
  source.stop(start + seconds)
}

const tone =
  (frequency: number): Voice =>
  (audio) => {
    const source = new OscillatorNode(audio, { type: 'triangle', frequency })
    return [source, source]
  }

const noise =
  (filter: BiquadFilterOptions): Voice =>
  (audio) => {
    if (!whiteNoise) {
      whiteNoise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate)
      whiteNoise.copyToChannel(
        Float32Array.from({ length: audio.sampleRate }, () => 2 * Math.random() - 1),
        0,
      )
    }
    const source = new AudioBufferSourceNode(audio, { buffer: whiteNoise, loop: true })
    return [source, source.connect(new BiquadFilterNode(audio, filter))]
  }

/** Notes in semitones from the C above middle C. The last one rings on. */
function tune(semitones: readonly number[], beat: number): void {
  for (const [index, semitone] of semitones.entries()) {
    const seconds = beat * (index === semitones.length - 1 ? 6 : 2.5)
    play(tone(523.25 * 2 ** (semitone / 12)), { volume: 0.16, seconds, delay: index * beat })
  }
}

export const sounds = {
  rumble: (seconds: number): void =>
    play(noise({ type: 'lowpass', frequency: 150, Q: 4 }), {
      volume: 0.8,
      seconds: seconds * 1.4,
      swell: 0.65,
    }),

  clack(delay: number): void {
    play(noise({ type: 'bandpass', frequency: 900 + 1200 * Math.random(), Q: 3 }), {
      volume: 0.7,
      seconds: 0.22,
      delay,
    })
    play(tone(260 + 220 * Math.random()), { volume: 0.14, seconds: 0.1, delay })
  },

  tap: (isOwn: boolean): void => tune([isOwn ? 7 : 0], 0.03),
  fanfare: (): void => tune([0, 4, 7, 12, 7, 12, 16], 0.09),
  cheer: (): void => tune([0, 4, 7, 12], 0.09),
  shrug: (): void => tune([0, 0], 0.12),
  groan: (): void => tune([-5, -6, -7, -8], 0.14),
}
