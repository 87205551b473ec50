import type { Booking } from '../../../main/features/bookings'
import { centre } from '../../centre.svelte'
import {
  areaOf,
  between,
  contains,
  shifted,
  stepMinutes,
  stretched,
  type Area,
  type Point,
} from '../../parts/bookings/area'

interface Diary {
  /** Those that are drawn. */
  bookings(): readonly Booking[]
  book(area: Area): void
  open(booking: Booking): void
  move(booking: Booking, area: Area): void
}

const arrows: Readonly<Record<string, readonly [lanes: number, minutes: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -stepMinutes],
  ArrowRight: [0, stepMinutes],
}

const usualMinutes = 60

export const canMove = ({ kind, status }: Booking): boolean => kind === 'party' && status === 'booked'

/** The timeline's cursor, which the pointer and the keyboard share. It may be carrying a booking. */
export class Pointing {
  area = $state.raw<Area>({ lanes: [1], offset: 0, minutes: usualMinutes })
  carried = $state.raw<Booking | null>(null)
  #drag: { from: Point; booking?: Booking; isEnd: boolean; hasMoved: boolean } | null = null

  constructor(private readonly diary: Diary) {}

  /** The booking at the cursor's first corner. */
  get under(): Booking | undefined {
    return this.#at({ lane: this.area.lanes[0] ?? 1, offset: this.area.offset })
  }

  #at(point: Point): Booking | undefined {
    return this.diary.bookings().findLast((booking) => contains(areaOf(booking, centre.cutOverHour), point))
  }

  #drop(): void {
    const { carried } = this
    this.carried = null
    if (carried) this.diary.move(carried, this.area)
  }

  cancel(): void {
    this.carried = this.#drag = null
  }

  /** `isEnd` is for the handle that changes a booking's length. */
  press(from: Point, booking: Booking | undefined, isEnd: boolean): void {
    this.carried = null
    this.#drag = { from, booking, isEnd, hasMoved: false }
    this.area = booking
      ? areaOf(booking, centre.cutOverHour)
      : { lanes: [from.lane], offset: from.offset, minutes: usualMinutes }
  }

  drag(to: Point): void {
    if (!this.#drag) return
    const { from, booking, isEnd } = this.#drag
    const [byLanes, byMinutes] = [to.lane - from.lane, to.offset - from.offset]
    this.#drag.hasMoved ||= byLanes !== 0 || byMinutes !== 0
    if (!this.#drag.hasMoved) return
    if (!booking) this.area = between(from, to)
    else if (canMove(booking)) {
      const area = areaOf(booking, centre.cutOverHour)
      this.carried = booking
      this.area = isEnd
        ? stretched(area, 0, byMinutes, centre.laneCount)
        : shifted(area, byLanes, byMinutes, centre.laneCount)
    }
  }

  release(): void {
    const drag = this.#drag
    this.#drag = null
    if (!drag) return
    if (this.carried) this.#drop()
    else if (drag.booking) this.diary.open(drag.booking)
    else this.diary.book(this.area)
  }

  /** False if the key means nothing here. */
  key(key: string, isShifted: boolean): boolean {
    const arrow = arrows[key]
    const { under, carried } = this
    if (arrow) this.area = (isShifted ? stretched : shifted)(this.area, ...arrow, centre.laneCount)
    else if (key === 'Escape') this.cancel()
    else if (carried && (key === 'Enter' || key === 'M')) this.#drop()
    else if (key === 'M' && under && canMove(under)) {
      this.carried = under
      this.area = areaOf(under, centre.cutOverHour)
    } else if (key === 'Enter' && under) this.diary.open(under)
    else if (key === 'Enter') this.diary.book(this.area)
    else return false
    return true
  }
}
