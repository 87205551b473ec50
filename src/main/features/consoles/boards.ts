import { timeOf } from '../../../shared/time'
import type { Board, BoardSource } from '../../ipc'
import { waitingTable } from '../floor'
import type { ConsolesContext } from './context'

/** All that a TV can show in place of lanes. A key is the feature's name, a colon, and the feature's own key. */
export function createBoards({ boardSources, floor, settings, clock }: ConsolesContext) {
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
      return source?.read(key.slice(feature.length + 1)) ?? null
    },
  }
}

export type Boards = ReturnType<typeof createBoards>
