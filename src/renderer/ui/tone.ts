let audio: AudioContext | undefined

/** A short low note, for someone who is typing without watching the screen. */
export function soundRefusal(): void {
  audio ??= new AudioContext()
  const now = audio.currentTime
  const note = new OscillatorNode(audio, { type: 'triangle', frequency: 196 })
  const volume = new GainNode(audio, { gain: 0.3 })
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.25)
  note.connect(volume).connect(audio.destination)
  note.start(now)
  note.stop(now + 0.25)
}
