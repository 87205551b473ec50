// The small turns of phrase that messages, screens and sheets share.
import { numberText } from './locale'

/** "1 game", "2 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numberText(count)} ${count === 1 ? one : many}`
}

/** "lane 5", "lanes 5, 6", or nothing for none. */
export const numbered = (noun: string, numbers: readonly number[]): string =>
  numbers.length === 0 ? '' : `${noun}${numbers.length === 1 ? '' : 's'} ${numbers.join(', ')}`

/** "1st", "12th", "23rd". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
