import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { command, manager, refuse, type Services } from '../../ipc'
import { eraseName, nameId, nameText, type Lanes } from '../lanes'
import type { Directory } from './directory'
import { kinds } from './kinds'
import { regularSubject } from './merging'
import { inWords, referencesTo } from './references'

/** A name of theirs that had to stay, because something that may be another person's has it too. */
export interface SharedName {
  readonly name: string
  readonly usedBy: readonly string[]
}

/** Takes what a feature holds about a person out of its own tables, past the journal. */
export type Eraser = (person: {
  readonly regularId: number
  /** Every name that they have had. */
  readonly nameIds: readonly number[]
  readonly standInId: number
  /** Some records are known by name alone, so it takes a manager to say that they are this person's. */
  readonly withBookings: boolean
}) => void

const usersOfNames: Readonly<Record<string, string>> = {
  lines: 'other games',
  regulars: 'another regular',
  visits: 'another party',
  squads: 'a team',
  bakerBowlers: 'a Baker game',
  contacts: 'a booking',
  waiting: 'a waiting party',
}

/** Takes a person's names out of the history for good. Their scores and league places stay, under a stand-in. */
export function createErasing(
  services: Services,
  lanes: Lanes,
  regulars: Directory,
  erasers: () => Eraser[],
) {
  const { store, journal, commands, afterCommit } = services
  // From the start, since SQLite would otherwise leave copies of a name behind whenever it moves one.
  store.db.pragma('secure_delete = ON')

  const ids = (sql: string, regularId: number): number[] =>
    store.all<{ id: number }>(sql, { regularId }).map((row) => row.id)

  const profiles = 'SELECT id FROM regulars WHERE id = @regularId OR mergedIntoId = @regularId'
  const ownLines = 'SELECT id FROM lines WHERE regularId = @regularId'
  const ownVisits = 'SELECT visitId FROM lines WHERE regularId = @regularId'

  /** The names that they have now, and those that the journal remembers them having. */
  const everyName = (regularId: number): number[] =>
    ids(
      `SELECT nameId AS id FROM regulars WHERE id IN (${profiles})
       UNION SELECT nameId FROM lines WHERE regularId = @regularId
       UNION SELECT value ->> '$.before.nameId' FROM journal, json_each(changes)
       WHERE kind IN ('add-regular', 'claim-games', 'rename-regular', 'merge-regulars', 'edit-bowler', 'correct-bowler')
         AND value ->> '$.before.nameId' IS NOT NULL
         AND CASE value ->> 'table'
           WHEN 'regulars' THEN value ->> 'id' IN (${profiles})
           WHEN 'lines' THEN value ->> 'id' IN (${ownLines}) END`,
      regularId,
    )

  function eraseIfUnused(id: number): SharedName[] {
    const usedBy = referencesTo(store, 'names')
      .filter(({ table, column }) => store.get(`SELECT 1 FROM ${table} WHERE ${column} = ?`, id))
      .map(({ table }) => usersOfNames[table] ?? inWords(table))
    const name = nameText(store, id) ?? ''
    if (/^Bowler \d+$/.test(name)) return []
    if (usedBy.length > 0) return [{ name, usedBy: [...new Set(usedBy)] }]
    eraseName(store, id)
    return []
  }

  function erase(regularId: number, withBookings: boolean): SharedName[] {
    const { name } = regulars.get(regularId)
    const squads = `SELECT id FROM squads WHERE visitId IN (${ownVisits})`
    const [lane] = ids(
      `SELECT lane AS id FROM stays WHERE toMs IS NULL AND squadId IN (${squads})`,
      regularId,
    )
    if (lane) refuse('visit-open', `${name} is on lane ${lane}. Close the lane first.`)

    const standInId = nameId(store, `Former bowler ${regularId}`)
    const nameIds = everyName(regularId).filter((each) => each !== standInId)
    // Written past the journal, which would keep the way back.
    store.run(`UPDATE regulars SET nameId = @standInId, status = 'erased' WHERE id IN (${profiles})`, {
      regularId,
      standInId,
    })
    lanes.lines.eraseRegular(regularId, standInId, nameIds)
    for (const eraseFrom of erasers()) eraseFrom({ regularId, nameIds, standInId, withBookings })
    commands.forgetAnswers()
    for (const each of ids(profiles, regularId)) journal.makeFinal(regularSubject(each))
    return nameIds.flatMap(eraseIfUnused)
  }

  return command({
    input: z.object({ regularId: id, withBookings: z.boolean().default(false) }),
    access: manager,
    run({ regularId, withBookings }) {
      // The log still holds the pages as they were.
      afterCommit(() => store.db.pragma('wal_checkpoint(TRUNCATE)'))
      return journal.record(kinds.erase, (action) => {
        action.describe({ detail: { regularId } })
        return erase(regularId, withBookings)
      })
    },
  })
}
