import { fold } from '../../../../shared/names'

/** `whole` is every word of one of their names, in any order. */
export type Match = 'whole' | 'part'

/** A name that the desk made up, and so nobody's. */
export const isMadeUp = (name: string): boolean => /^(Former bowler| Erased name|Bowler) \d+$/.test(name)

const word = /[\p{L}\p{M}\p{N}]+/gu
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u

const wordsIn = (text: string): string[] => fold(text).match(word) ?? []

/** Some scripts put no space between a name and what follows it. */
const isWord = (found: string, wanted: string): boolean =>
  found === wanted || (unspaced.test(wanted) && found.includes(wanted))

/** Finds a person in text, whatever its case, accents and punctuation. */
export function mentionsOf(name: string, earlierNames: readonly string[]) {
  const own = wordsIn(name)
  const earlier = earlierNames.map(wordsIn)
  // A first name that they once bowled under is many people's.
  const wholes = [own, ...earlier.filter((words) => words.length > 1)].filter((words) => words.length > 0)
  const every = [...new Set([own, ...earlier].flat())]
  const telling = every.filter((each) => own.length === 1 || /\D./u.test(each) || unspaced.test(each))

  function matchIn(text: string): Match | null {
    const words = wordsIn(text)
    const has = (wanted: string): boolean => words.some((found) => isWord(found, wanted))
    if (text === name || wholes.some((whole) => whole.every(has))) return 'whole'
    return telling.some(has) ? 'part' : null
  }

  /** The text with each run of their words replaced. */
  function without(text: string, standIn: string): string {
    const marked = text.replace(word, (found) =>
      every.some((wanted) => isWord(fold(found), wanted)) ? '\0' : found,
    )
    return text === name ? standIn : marked.replace(/\0(?:[\s,._'’-]*\0)*/g, standIn)
  }

  const needles = telling.length > 0 ? telling : [fold(name)]

  function mayBeIn(text: string): boolean {
    // The whole journal comes through here, and nearly all of it has no accent to take off.
    const folded = /[\u0080-\uffff]/.test(text) ? fold(text) : text.toLowerCase()
    return needles.some((needle) => folded.includes(needle))
  }

  /** `needles` narrow a search: text that mentions them has one of these in its folded form. */
  return { needles, mayBeIn, matchIn, without }
}

export type Mentions = ReturnType<typeof mentionsOf>
