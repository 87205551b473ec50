let audio: AudioContext | undefined

function sound(frequency: number, seconds: number, afterSeconds = 0): void {
  audio ??= new AudioContext()
  const now = audio.currentTime + afterSeconds
  const note = new OscillatorNode(audio, { type: 'triangle', frequency })
  const volume = new GainNode(audio, { gain: 0.3 })
  volume.gain.setValueAtTime(0.3, now)
  volume.gain.exponentialRampToValueAtTime(0.001, now + seconds)
  note.connect(volume).connect(audio.destination)
  note.start(now)
  note.stop(now + seconds)
}

/** A short low note, for someone who is typing without watching the screen. */
export const soundRefusal = (): void => sound(196, 0.25)

/** A doorbell's two notes. */
export function soundCall(): void {
  sound(784, 0.6)
  sound(622, 0.9, 0.3)
}
