import type { LineView, Place, VisitView } from '../../../main/features/lanes'
import { call, type Answer } from '../../client.svelte'
import { placesIn } from '../../parts/ball-entry/cursor'
import { pencilDifference } from '../../parts/scorecard/rows'
import { createQueue } from '../../ui/input/queue'
import { soundRefusal } from '../../ui/tone'

export const isTypistKey = (key: string): boolean =>
  key.length === 1 || ['Enter', 'Backspace', 'ArrowUp', 'ArrowDown'].includes(key)

/** The box that a row's next ball goes in, or null once it has them all. */
function nextPlace(line: LineView): Place | null {
  const place = placesIn(line).at(-1)
  const isEmpty = place && line.frames[place.frame]?.boxes.some((box) => box?.mark === '')
  return isEmpty ? place : null
}

/** Typing up one sheet, for someone whose eyes are on the paper rather than the screen. */
export class Typist {
  visit = $state.raw<VisitView>()
  mode = $state<'balls' | 'totals'>('balls')
  /** The digits of a total being typed, or null while keys are balls. */
  total = $state<string | null>(null)
  /** Why the row is halted. Until Backspace or Enter, no key is taken. */
  halt = $state<string | null>(null)
  /** When the halt tells what else a change would move, such as a league's points: makes it after all. */
  confirm = $state.raw<(() => Promise<boolean>) | null>(null)
  remark = $state('')
  #lineId = $state<number>()
  /** Five-pin has no count of 1, so a 1 waits for the second digit of 10 to 13. */
  #tens = ''

  readonly queue = createQueue()

  constructor(private readonly visitId: number) {}

  /** Game by game for balls; for totals, each bowler's series in turn. */
  get rows(): LineView[] {
    const lines = this.visit?.squads.flatMap(({ games }) => games.flatMap((game) => game.lines)) ?? []
    return this.mode === 'totals' ? lines.sort((a, b) => a.bowlerNo - b.bowlerNo) : lines
  }

  get row(): LineView | undefined {
    return this.rows.find(({ id }) => id === this.#lineId)
  }

  get cursor(): Place | null {
    return this.row && this.mode === 'balls' && this.total === null ? nextPlace(this.row) : null
  }

  async open(): Promise<void> {
    if (!(await this.apply(call('lanes.openSheet', { visitId: this.visitId })))) return
    this.#lineId = (this.rows.find(({ state }) => state !== 'complete') ?? this.rows[0])?.id
  }

  /** Waits for a change and draws it, or halts on its refusal. */
  async apply(change: Answer | Promise<Answer>): Promise<boolean> {
    const changed = await change
    const answer = changed.ok ? await call('lanes.visit', { visitId: this.visitId }) : changed
    if (answer.ok) this.visit = answer.value
    else this.#stop(answer.message)
    return answer.ok
  }

  async goTo(lineId: number | undefined): Promise<void> {
    this.#carryOn()
    this.#tens = ''
    if (await this.#saveTotal()) this.#lineId = lineId ?? this.#lineId
  }

  async press(key: string): Promise<unknown> {
    const { row } = this
    if (!row) return
    // Enter would be pressed by habit, and so cannot be the key that confirms.
    if (this.confirm && key === 'Y') return this.confirm()
    if (this.halt) return key === 'Backspace' || key === 'Enter' ? this.#carryOn() : soundRefusal()
    const index = this.rows.indexOf(row)
    if (key === 'Enter' || key === 'ArrowDown') return this.goTo(this.rows[index + 1]?.id)
    if (key === 'ArrowUp') return this.goTo(this.rows[index - 1]?.id)
    if (key === 'Backspace') return this.#back(row)
    if (key === ' ' || key === ',') return
    if (key === '=') return (this.total ??= '')
    if (/\d/.test(key) && !this.cursor) return (this.total = ((this.total ?? '') + key).slice(0, 4))
    if (this.mode === 'totals' || this.total !== null) return this.#stop('A total is digits, then Enter.')
    return this.#mark(row, key)
  }

  #mark({ id: lineId, sheet }: LineView, key: string): unknown {
    if (sheet === 'fivepin' && key === '1' && !this.#tens) return (this.#tens = key)
    const mark = this.#tens + key
    this.#tens = ''
    const isCircle = mark === 'S' && sheet !== 'fivepin'
    return this.#type(
      isCircle ? call('lanes.typeSplit', { lineId }) : call('lanes.typeMark', { lineId, mark }),
    )
  }

  #back({ id: lineId }: LineView): unknown {
    if (this.#tens) return (this.#tens = '')
    if (this.total !== null) return (this.total = this.total.slice(0, -1) || null)
    return this.#type(
      this.mode === 'totals'
        ? call('lanes.typeTotal', { lineId, total: null })
        : call('lanes.typeBack', { lineId }),
    )
  }

  async #saveTotal(): Promise<boolean> {
    const { row, total } = this
    this.total = null
    if (!row || total === null) return true
    // An `=` with no digits takes a pencilled total off again.
    const input = { lineId: row.id, total: total ? Number(total) : null }
    if (!(await this.#type(call('lanes.typeTotal', input)))) return false
    const saved = this.row ?? row
    const difference = pencilDifference(saved)
    this.remark = difference
      ? `${saved.name}’s sheet says ${total}, but the balls score ${saved.total}: ${Math.abs(difference)} ${difference > 0 ? 'less' : 'more'}.`
      : ''
    return true
  }

  async #type(sent: Promise<Answer>): Promise<boolean> {
    this.#carryOn()
    const answer = await sent
    const confirm = !answer.ok && answer.confirm
    if (confirm) this.confirm = () => this.#type(confirm())
    return this.apply(answer)
  }

  #carryOn(): void {
    this.halt = null
    this.confirm = null
  }

  #stop(reason: string): void {
    this.halt = reason
    soundRefusal()
  }
}
