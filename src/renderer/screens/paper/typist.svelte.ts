import type { Place, VisitView } from '../../../main/features/lanes'
import { call, type Answer } from '../../client.svelte'
import { hasBalls } from '../../parts/scorecard/result'
import { pencilDifference } from '../../parts/scorecard/rows'
import { createQueue } from '../../ui/input/queue'
import { toasts } from '../../ui/toasts.svelte'
import { soundRefusal } from '../../ui/tone'
import { isTotalOnly, modeOf, nextPlace, rowsOf, type Mode, type Row } from './sheet-rows'

export const isTypistKey = (key: string): boolean =>
  key.length === 1 || ['Enter', 'Backspace', 'Delete', 'ArrowUp', 'ArrowDown'].includes(key)

type Change = (lineId: number) => Promise<Answer>

/**
 * Typing up one sheet, for someone whose eyes are on the paper rather than the screen. So that no slip can put
 * a score under the wrong name, Enter always means the next row, and one that went wrong is flagged and left.
 */
export class Typist {
  visit = $state.raw<VisitView>()
  mode = $state<Mode>('balls')
  /** The digits of a total being typed, or null while keys are balls. */
  total = $state<string | null>(null)
  /** Why the row is halted. It takes no key until Backspace, or until Enter leaves it. */
  halt = $state<string | null>(null)
  /** When the halt is a question: makes the change after all. Enter is pressed by habit, so it does nothing then. */
  confirm = $state.raw<(() => Promise<boolean>) | null>(null)
  remark = $state('')
  /** Null past the last row. */
  #key = $state<string | null>(null)
  /** Five-pin has no count of 1, so a 1 waits for the second digit of 10 to 13. */
  #tens = ''
  #isRowTyped = false

  readonly queue = createQueue()

  constructor(private readonly visitId: number) {}

  get rows(): Row[] {
    return this.visit ? rowsOf(this.visit, this.mode) : []
  }

  get row(): Row | undefined {
    return this.rows.find(({ key }) => key === this.#key)
  }

  get flagged(): Row[] {
    return this.rows.filter(({ id }) => this.visit?.flags[id])
  }

  get cursor(): Place | null {
    const { row } = this
    return row && this.mode === 'balls' && this.total === null ? nextPlace(row) : null
  }

  async open(lineId?: number): Promise<void> {
    if (!(await this.apply({ ok: true, value: null })) || !this.visit) return
    this.mode = modeOf(this.visit)
    const { rows } = this
    const untyped = rows.find(({ state }) => state !== 'complete')
    const first = rows.find(({ id }) => id === lineId) ?? this.flagged[0] ?? untyped ?? rows[0]
    this.#key = first?.key ?? null
    if (!untyped && !lineId) this.remark = 'This sheet has been typed up already. What you type replaces it.'
  }

  /** Waits for a change and draws it, or halts on its refusal. */
  async apply(change: Answer | Promise<Answer>): Promise<boolean> {
    const changed = await change
    const answer = changed.ok ? await call('lanes.visit', { visitId: this.visitId }) : changed
    if (answer.ok) this.visit = answer.value
    else this.#stop(answer.message)
    return answer.ok
  }

  /** Stores a total that has had no Enter. False if that was refused, or asks. */
  async settle(): Promise<boolean> {
    const { row, total } = this
    this.total = null
    if (!row || total === null) return true
    if (this.halt) return false
    // An `=` with no digits takes a pencilled total off again.
    const typed = total ? Number(total) : null
    const isScore = this.mode === 'totals'
    if (!(await this.#type((lineId) => call('lanes.typeTotal', { lineId, total: typed, isScore }))))
      return false
    const saved = this.row ?? row
    const difference = pencilDifference(saved)
    if (difference) {
      this.remark = `${saved.name}’s sheet says ${total}, but the balls score ${saved.total}: ${Math.abs(difference)} ${difference > 0 ? 'less' : 'more'}.`
    }
    return true
  }

  /** For the sheet's names and games. A refusal there is no slip in the row, which must not be halted and flagged for it. */
  async changeSheet(change: () => Promise<boolean>): Promise<void> {
    const slip = this.confirm ? null : this.halt
    if ((await change()) || this.confirm) return
    if (this.halt) toasts.warn(this.halt)
    this.halt = slip
  }

  /** One more than the sheet shows, so those that are only printed so far are stored first. */
  addGame(squadId: number): Promise<boolean> {
    const games = Math.max(...this.rows.map((row) => (row.squadId === squadId ? row.gameNumber : 1)))
    const made = call('lanes.openSheet', { visitId: this.visitId, squadId, games })
    return this.#send(made, () => this.#send(call('lanes.addSheetGame', { squadId })))
  }

  async setMode(mode: Mode): Promise<void> {
    if (await this.settle()) this.mode = mode
  }

  /** Leaves the row, flagged if it is halted. False if a question has to be answered first. */
  async leaveRow(): Promise<boolean> {
    if (this.confirm) this.#carryOn()
    await this.settle()
    if (this.confirm) return false
    const { row, halt } = this
    this.#carryOn()
    this.#tens = ''
    this.#isRowTyped = false
    if (row && halt) await this.#flag(row, halt)
    return true
  }

  async goTo(key: string | null): Promise<void> {
    if (await this.leaveRow()) this.#key = key
  }

  async press(key: string): Promise<unknown> {
    const { row, rows } = this
    if (this.confirm)
      return key === 'Y' ? this.confirm() : key === 'Backspace' ? this.#carryOn() : soundRefusal()
    if (!row) return this.#pastTheEnd(key)
    const index = rows.findIndex((each) => each.key === row.key)
    if (key === 'Enter') return this.#endRow(rows[index + 1])
    if (key === 'ArrowDown' || key === 'ArrowUp')
      return this.goTo((rows[index + (key === 'ArrowUp' ? -1 : 1)] ?? row).key)
    if (key === 'Delete') return this.#clear()
    if (this.halt) return key === 'Backspace' ? this.#carryOn() : soundRefusal()
    if (key === 'Backspace') return this.#back()
    if (key === ' ' || key === ',') return
    if (key === '=') return (this.total ??= '')
    if (/\d/.test(key) && !this.cursor) return (this.total = ((this.total ?? '') + key).slice(0, 4))
    if (this.mode === 'totals' || this.total !== null) return this.#stop('A total is digits, then Enter.')
    return this.#mark(row, key)
  }

  async #endRow(next: Row | undefined): Promise<void> {
    const short = this.#isRowTyped && !this.halt && this.row && hasBalls(this.row) && nextPlace(this.row)
    if (short && this.mode === 'balls' && (await this.settle()))
      this.#stop(`It stops in frame ${short.frame + 1}.${short.frame < 2 ? ' For totals, press F4.' : ''}`)
    await this.goTo(next?.key ?? null)
    // They have been through every row, so one that is still empty was not bowled.
    const isThrough =
      !this.row && this.flagged.length === 0 && this.rows.some(({ state }) => state !== 'blank')
    if (isThrough) await call('lanes.markTyped', { visitId: this.visitId })
  }

  #pastTheEnd(key: string): unknown {
    if (key === 'Backspace' || key === 'ArrowUp') return this.goTo(this.rows.at(-1)?.key ?? null)
    if (key === 'Enter' || key === 'ArrowDown') return
    this.#stop('The sheet has no more rows, so that was not stored. Check that no score is a row out.')
  }

  #mark({ sheet }: Row, key: string): unknown {
    if (sheet === 'fivepin' && key === '1' && !this.#tens) return (this.#tens = key)
    const mark = this.#tens + key
    this.#tens = ''
    this.#isRowTyped = true
    const isCircle = mark === 'S' && sheet !== 'fivepin'
    return this.#type((lineId) =>
      isCircle ? call('lanes.typeSplit', { lineId }) : call('lanes.typeMark', { lineId, mark }),
    )
  }

  #back(): unknown {
    if (this.#tens) return (this.#tens = '')
    if (this.total !== null) return (this.total = this.total.slice(0, -1) || null)
    if ((this.row?.id ?? 0) < 0) return
    this.#isRowTyped = true
    return this.#type((lineId) =>
      this.mode === 'totals'
        ? call('lanes.typeTotal', { lineId, total: null })
        : call('lanes.typeBack', { lineId }),
    )
  }

  #clear(): unknown {
    this.total = null
    this.#tens = ''
    this.#isRowTyped = false
    return (this.row?.id ?? 0) < 0
      ? this.#carryOn()
      : this.#type((lineId) => call('lanes.typeClear', { lineId }))
  }

  async #flag({ name, gameNumber }: Row, reason: string): Promise<void> {
    const isFlagged = await this.#type((lineId) => call('lanes.flagRow', { lineId, reason }))
    this.#carryOn()
    this.remark = `${name}’s game ${gameNumber} ${isFlagged ? 'is flagged' : 'was not stored'}: ${reason}`
  }

  /** Changes the row, which is stored first if it is only printed so far. */
  async #type(change: Change): Promise<boolean> {
    const { row, visitId } = this
    if (!row) return false
    if (row.id > 0) return this.#send(change(row.id), async () => this.#tellOldTotal(row))
    const made = call('lanes.openSheet', { visitId, squadId: row.squadId, games: row.gameNumber })
    return this.#send(made, () => this.#send(change(this.row?.id ?? row.id)))
  }

  /** One key can replace or remove a stored total, and nothing else on the screen would say what it was. */
  #tellOldTotal(before: Row): true {
    const now = this.rows.find(({ key }) => key === before.key)
    const total = now?.state === 'blank' ? 'empty' : now?.total
    if (isTotalOnly(before) && total !== before.total)
      this.remark = `${before.name}’s game ${before.gameNumber} was ${before.total}, and is now ${total}.`
    return true
  }

  async #send(sent: Promise<Answer>, then = async () => true): Promise<boolean> {
    this.#carryOn()
    const answer = await sent
    const confirm = !answer.ok && answer.confirm
    if (confirm) this.confirm = () => this.#send(confirm(), then)
    return (await this.apply(answer)) && then()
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
