import type { Store } from '../../../store'
import { nameText } from '../../lanes'
import { createDirectory } from '../directory'
import { isMadeUp, mentionsOf, type Mentions } from './mentions'

export interface Person {
  readonly regularId: number
  /** Their own, and those that were merged into it. */
  readonly profileIds: readonly number[]
  /** Every name that they have had. */
  readonly nameIds: readonly number[]
  readonly standIn: string
  readonly mentions: Mentions
}

export const profiles = 'SELECT id FROM regulars WHERE id = @regularId OR mergedIntoId = @regularId'

/** Of a journal entry: it may have given someone another name. */
export const isNaming = `kind IN
  ('add-regular', 'claim-games', 'rename-regular', 'merge-regulars', 'edit-bowler', 'correct-bowler')`

export const idsFor = (store: Store, sql: string, regularId: number): number[] =>
  store.all<{ id: number }>(sql, { regularId }).map((row) => row.id)

export const presentNameIds = (store: Store, regularId: number): number[] =>
  idsFor(
    store,
    `SELECT nameId AS id FROM regulars WHERE id IN (${profiles})
     UNION SELECT nameId FROM lines WHERE regularId = @regularId`,
    regularId,
  )

/** The names that the journal remembers them having. It reads the whole journal. */
export const earlierNameIds = (store: Store, regularId: number): number[] =>
  idsFor(
    store,
    `SELECT DISTINCT value ->> '$.before.nameId' AS id FROM journal, json_each(changes)
     WHERE ${isNaming} AND value ->> '$.before.nameId' IS NOT NULL
       AND CASE value ->> 'table'
         WHEN 'regulars' THEN value ->> 'id' IN (${profiles})
         WHEN 'lines' THEN value ->> 'id' IN (SELECT id FROM lines WHERE regularId = @regularId) END`,
    regularId,
  )

export function personOf(store: Store, regularId: number, everyNameId: readonly number[]): Person {
  const { name } = createDirectory(store).get(regularId)
  const named = everyNameId
    .map((id) => ({ id, text: nameText(store, id) ?? '' }))
    .filter(({ text }) => !isMadeUp(text))
  return {
    regularId,
    profileIds: idsFor(store, profiles, regularId),
    nameIds: named.map(({ id }) => id),
    standIn: `Former bowler ${regularId}`,
    mentions: mentionsOf(
      name,
      named.map(({ text }) => text),
    ),
  }
}
