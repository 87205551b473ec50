import { givenNameFirst, isNameSuffix } from '../../../parts/fields/pasted-table'

export interface Listed {
  readonly name: string
  readonly enteringAverage: number | null
}

/** What is chosen for, and found out in, one reading of a list. */
export interface Reading {
  /** Left out, it is guessed line by line. */
  readonly isSurnameFirst: boolean | undefined
  readonly notes: string[]
  surnames: 'first' | 'last' | null
}

const average = String.raw`\(?(\d{1,3})(?:[.,]\d+)?\)?`

export const isAverage = (cell: string): boolean => new RegExp(`^${average}$`).test(cell)

const isVacancy = (name: string): boolean => /^vacan(t|cy)$/i.test(name)
const isOneWord = ({ name }: Listed): boolean => !/\s/.test(name) && !isVacancy(name)

/** A number on its own is the average of the name before it. A fraction is dropped. */
function namesIn(cells: readonly string[], { notes }: Reading): Listed[] {
  const listed: Listed[] = []
  for (const cell of cells.map((each) => each.replace(/^"(.*)"/, '$1').trim()).filter(Boolean)) {
    const [, name = '', figure] = new RegExp(
      `^(?:(.*?\\S)(?:[\\s,]+|\\s+[-–—]\\s*)(?=\\(?\\d{2}))??${average}$`,
    ).exec(cell) ?? ['', cell]
    const enteringAverage = Number(figure) || null
    const last = listed.at(-1)
    if (name && !(last && isNameSuffix(name))) listed.push({ name: givenNameFirst(name), enteringAverage })
    else if (last?.enteringAverage === null)
      listed.splice(-1, 1, { name: `${last.name} ${name}`.trim(), enteringAverage })
    else notes.push(`Left out: ${cell}, which is no bowler’s average.`)
  }
  return listed
}

/** The bowlers in one line's cells, with null for a vacancy. */
export function bowlersIn(
  { label, cells, isByComma }: { label: string | null; cells: readonly string[]; isByComma?: boolean },
  reading: Reading,
): (Listed | null)[] {
  const listed = namesIn(cells, reading)
  const isPairAt = (index: number): boolean => {
    const [surname, given] = [listed[index], listed[index + 1]]
    return !!surname && !!given && isOneWord(surname) && isOneWord(given) && surname.enteringAverage === null
  }
  const isAllPairs = listed.every((each, index) =>
    index % 2 === 0 ? isPairAt(index) : each.enteringAverage !== null,
  )
  const isSurnameFirst = reading.isSurnameFirst ?? (isAllPairs || (label === null && listed.length === 2))

  const bowlers: (Listed | null)[] = []
  for (let index = 0; index < listed.length; index++) {
    const [one, next] = [listed[index] as Listed, listed[index + 1]]
    const mayPair = isByComma && isPairAt(index)
    if (mayPair && reading.surnames !== 'first') reading.surnames = isSurnameFirst ? 'first' : 'last'
    if (mayPair && isSurnameFirst && next) {
      bowlers.push({ ...next, name: `${next.name} ${one.name}` })
      index++
    } else bowlers.push(isVacancy(one.name) ? null : one)
  }
  return bowlers
}
