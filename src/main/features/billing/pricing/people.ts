import type { Store } from '../../../store'
import { bakerNamesSql, type LineRow } from '../../lanes'

/** Someone on a bill. A Baker team is one row of the sheet, but each of its people has a share. */
export interface Person {
  /** That of their first row. Those who first came in a shared row are `teamStride` apart. */
  readonly bowlerNo: number
  readonly name: string
}

const teamStride = 100_000

type Line = Pick<LineRow, 'id' | 'bowlerNo' | 'state' | 'presence'> & {
  squadId: number
  gameId: number
  name: string
  baker: string | null
}

interface Seen {
  readonly bowlerNo: number
  readonly firstRow: number
  readonly squadId: number
  readonly games: Set<number>
  name: string
  ownRow?: number
}

export interface PeopleOnLine extends Pick<Line, 'id' | 'bowlerNo' | 'state' | 'presence'> {
  readonly people: readonly Person[]
}

/**
 * Who bowls each of a visit's lines. A squad that mixes Baker games with ordinary ones has the same people in
 * both, so they are matched by name, and failing that a newcomer takes a place that is free.
 */
export function peopleByLine(store: Store, visitId: number): PeopleOnLine[] {
  const seen: Seen[] = []

  function match(line: Line, names: readonly string[], free: Seen[]): Seen[] {
    const take = (at: number): Seen | undefined => (at < 0 ? undefined : free.splice(at, 1)[0])
    const named = names.map((name) => take(free.findIndex((person) => person.name === name)))
    return names.map((name, at) => {
      const known = named[at] ?? take(0)
      if (known) return Object.assign(known, { name })
      const { bowlerNo: firstRow, squadId } = line
      const earlier = seen.filter((person) => person.firstRow === firstRow).length
      const person = {
        bowlerNo: firstRow + earlier * teamStride,
        firstRow,
        squadId,
        name,
        games: new Set<number>(),
      }
      seen.push(person)
      return person
    })
  }

  function peopleOn(line: Line): Seen[] {
    const near = seen.filter(
      ({ squadId, firstRow, games }) =>
        !games.has(line.gameId) && (squadId === line.squadId || firstRow === line.bowlerNo),
    )
    if (line.baker) return match(line, JSON.parse(line.baker) as string[], near)
    const own = seen.filter(({ ownRow }) => ownRow === line.bowlerNo)
    const free = own.length > 0 ? own : near.filter(({ ownRow }) => ownRow === undefined)
    return match(line, [line.name], free).map((person) => Object.assign(person, { ownRow: line.bowlerNo }))
  }

  return store
    .all<Line>(
      `SELECT lines.id, bowlerNo, state, presence, squadId, gameId, names.text AS name, ${bakerNamesSql} AS baker
       FROM lines JOIN games ON games.id = gameId JOIN names ON names.id = lines.nameId
       WHERE visitId = ? ORDER BY lines.id`,
      visitId,
    )
    .map((line) => {
      const people = peopleOn(line)
      for (const { games } of people) games.add(line.gameId)
      return { ...line, people }
    })
}

/** A Baker line is one game, and the team's people take turns at paying. */
export const payerOf = (people: readonly Person[], gameNumber: number): Person | undefined =>
  people[(gameNumber - 1) % people.length]

/** The people of these lines, each once, row by row. */
export const peopleIn = (lines: readonly PeopleOnLine[]): Person[] =>
  [...new Set(lines.flatMap(({ people }) => people))].sort(
    (a, b) => (a.bowlerNo % teamStride) - (b.bowlerNo % teamStride) || a.bowlerNo - b.bowlerNo,
  )

export const namesOn = (store: Store, visitId: number): Map<number, string> =>
  new Map(peopleIn(peopleByLine(store, visitId)).map(({ bowlerNo, name }) => [bowlerNo, name]))
