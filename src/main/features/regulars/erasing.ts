import { z } from 'zod'
import { job, manager, refuse, type Services } from '../../ipc'
import { fold, nameId } from '../../store'
import { id } from '../lanes'
import { regularSubject } from './merging'
import { actOnRegulars } from './profiles'
import { inWords, referencesTo } from './references'
import type { Directory } from './directory'

/** A name of theirs that had to stay, because something that may be another person's has it too. */
export interface SharedName {
  readonly name: string
  readonly usedBy: readonly string[]
}

const usersOfNames: Readonly<Record<string, string>> = {
  lines: 'other games',
  regulars: 'another regular',
  visits: 'another party',
  squads: 'a team',
  contacts: 'a booking',
  waiting: 'a waiting party',
}

/** Takes a person's names out of the history for good. Their scores and league places stay, under a stand-in. */
export function createErasing(services: Services, regulars: Directory) {
  const { store, journal } = services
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
       WHERE kind IN ('add-regular', 'claim-games', 'rename-regular', 'merge-regulars', 'edit-bowler')
         AND value ->> '$.before.nameId' IS NOT NULL
         AND CASE value ->> 'table'
           WHEN 'regulars' THEN value ->> 'id' IN (${profiles})
           WHEN 'lines' THEN value ->> 'id' IN (${ownLines}) END`,
      regularId,
    )

  /** Blanks a name that nothing uses. Its row stays, since the journal may hold its id. */
  function eraseIfUnused(id: number): SharedName[] {
    const usedBy = referencesTo(store, 'names')
      .filter(({ table, column }) => store.get(`SELECT 1 FROM ${table} WHERE ${column} = ?`, id))
      .map(({ table }) => usersOfNames[table] ?? inWords(table))
    const name = store.get<{ text: string }>('SELECT text FROM names WHERE id = ?', id)?.text ?? ''
    if (/^Bowler \d+$/.test(name)) return []
    if (usedBy.length > 0) return [{ name, usedBy: [...new Set(usedBy)] }]
    // Nobody can type the leading space, so this is no other row's text.
    const blank = ` Erased name ${id}`
    store.run('UPDATE names SET text = ?, folded = ? WHERE id = ?', blank, fold(blank), id)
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
    const names = everyName(regularId).filter((each) => each !== standInId)
    const values = { regularId, standInId, names: JSON.stringify(names) }
    // Written past the journal, which would keep the way back.
    store.run('UPDATE lines SET nameId = @standInId WHERE regularId = @regularId', values)
    store.run(`UPDATE regulars SET nameId = @standInId, status = 'erased' WHERE id IN (${profiles})`, values)
    const theirs = 'IN (SELECT value FROM json_each(@names))'
    store.run(
      `UPDATE visits SET partyNameId = NULL WHERE id IN (${ownVisits}) AND partyNameId ${theirs}`,
      values,
    )
    // These are known by name alone, so it takes a manager to say that they are this person's.
    if (withBookings) {
      store.run(
        `UPDATE contacts SET nameId = @standInId, phone = '', note = '' WHERE nameId ${theirs}`,
        values,
      )
      store.run(`DELETE FROM waiting WHERE nameId ${theirs}`, values)
      services.announce('bookings')
      services.announce('waiting')
    }
    // A file of their scores may have been named after them.
    store.run(
      "UPDATE imports SET fileName = '' WHERE id IN (SELECT importId FROM lines WHERE regularId = @regularId)",
      values,
    )
    for (const each of ids(profiles, regularId)) journal.makeFinal(regularSubject(each))
    return names.flatMap(eraseIfUnused)
  }

  return job({
    input: z.object({ regularId: id, withBookings: z.boolean().default(false) }),
    access: manager,
    run({ regularId, withBookings }) {
      const shared = services.write(() =>
        actOnRegulars(services, 'erase-regular', (action) => {
          action.describe({ detail: { regularId } })
          return erase(regularId, withBookings)
        }),
      )
      // The log still holds the pages as they were.
      store.db.pragma('wal_checkpoint(TRUNCATE)')
      return Promise.resolve(shared)
    },
  })
}
