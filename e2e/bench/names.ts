export const nameCount = 50_000

const syllables =
  'ma ri an de vo zu el li jo sé ka ol ga su to mi ra be nu sø wen fa ti hu lo pe ya ki chi ber do na is ev ul sha ro'.split(
    ' ',
  )

export function nameOf(index: number) {
  const part = (power: number) => syllables[Math.floor(index / syllables.length ** power) % syllables.length]
  const capital = (word: string) => word[0].toUpperCase() + word.slice(1)
  return `${capital(part(0) + part(1))} ${capital(part(2) + part(0) + 'son')}`
}
