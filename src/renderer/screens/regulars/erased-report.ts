import type { Erased, NamePlace } from '../../../main/features/regulars'
import { counted } from '../../../shared/wording'

const mostNamed = 6

/** What an erasure did and did not do, from a search that was made after it. */
export function erasedReport(
  { erasedCount, left }: Erased,
  places: readonly NamePlace[],
): { title: string; lines: string[] } {
  const [wholeCount, partCount] = [left.whole.length, left.part.length]
  const named = places.filter(({ key }) => left.whole.includes(key)).slice(0, mostNamed)
  const lines = [
    `The name is off their profile and their games${erasedCount > 0 ? `, and ${counted(erasedCount, 'other place')}` : ''}.`,
    wholeCount > 0 && `The whole name still stands in ${counted(wholeCount, 'place')}:`,
    ...named.map(({ label, text, about }) => `• ${label} “${text}”${about && ` (${about})`}`),
    partCount > 0 && `A part of it stands in ${counted(partCount, 'place')} that you left.`,
    wholeCount + partCount === 0 && 'It stands nowhere else in the history.',
    'Backups, exported files and printed sheets keep it until they are destroyed.',
  ]
  return {
    title: wholeCount > 0 ? 'Erased in part' : 'Erased',
    lines: [...new Set(lines.filter((line) => line !== false))],
  }
}
