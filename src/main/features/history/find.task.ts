import type { Task } from '../../store'
import { createFinder, type Search } from './find'
import type { Position } from './order'

/** A search that would keep the main thread from the lanes for too long. */
export default function find(search: Search, { store }: Task): Position[] {
  return createFinder(store)(search) ?? []
}
