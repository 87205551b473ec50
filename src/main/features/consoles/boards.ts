import { setImmediate as nextTurn } from 'node:timers/promises'
import { timeOf } from '../../../shared/time'
import { inTurns, Unready, type Board, type BoardSource } from '../../ipc'
import { waitingTable } from '../floor'
import type { ConsolesContext } from './context'

const comingBoard: Board = { title: 'One moment…', columns: [], rows: [] }

/** All that a TV can show in place of lanes. A key is the feature's name, a colon, and the feature's own key. */
export function createBoards(context: ConsolesContext) {
  const { boardSources, floor, settings, clock, store, shell, readIfReady } = context
  /** Those whose league is being read, and those that have been since the last tick. */
  const [coming, arrived] = [new Set<string>(), new Set<string>()]
  const waitingList: BoardSource = {
    watches: [waitingTable],
    list: () => [{ key: 'list', title: 'Waiting list' }],
    read: () => ({
      title: 'Waiting list',
      columns: [{ label: 'Place', isNumber: true }, { label: 'Party' }, { label: 'Lane at about' }],
      rows: floor
        .publicWaitingList()
        .map(({ firstName, startsAtMs }, index) => [
          index + 1,
          firstName,
          startsAtMs === null ? '' : startsAtMs <= clock.now() ? 'Now' : timeOf(settings.get(), startsAtMs),
        ]),
    }),
  }
  const sources = [['waiting', waitingList] as const, ...boardSources]
  const sourceOf = (key: string) => sources.find(([feature]) => key.startsWith(`${feature}:`))

  return {
    watches: sources.flatMap(([, { watches }]) => watches),
    watchesOf: (key: string): BoardSource['watches'] => sourceOf(key)?.[1].watches ?? [],

    list: (): { key: string; title: string }[] =>
      sources.flatMap(([feature, source]) =>
        source.list().map(({ key, title }) => ({ key: `${feature}:${key}`, title })),
      ),

    read(key: string): Board | null {
      const [feature = '', source] = sourceOf(key) ?? []
      if (coming.has(key)) return comingBoard
      try {
        return readIfReady(() => source?.read(key.slice(feature.length + 1)) ?? null)
      } catch (error) {
        if (!(error instanceof Unready)) throw error
        coming.add(key)
        void nextTurn()
          .then(() => inTurns(error.turns, () => store.db.open))
          .catch((failure) => shell.logError('reading a board', failure))
          .finally(() => coming.delete(key) && arrived.add(key))
        return comingBoard
      }
    },

    /** The boards that can be shown now, and could not when this was last asked. */
    takeArrived(): string[] {
      const keys = [...arrived]
      arrived.clear()
      return keys
    },
  }
}

export type Boards = ReturnType<typeof createBoards>
