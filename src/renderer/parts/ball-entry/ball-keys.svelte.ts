import type { LineView, Place, TargetView } from '../../../main/features/lanes'
import { call, type Answer, type InputOf } from '../../client.svelte'
import { soundRefusal } from '../../ui/tone'
import { isArrow, isSamePlace, moveCursor, placesIn, type Arrow } from './cursor'

type Entry = InputOf<'lanes.ball'>['entry']

/** The game that the keys act on. Each part is read when a key's turn comes, so it is never stale. */
export interface KeyedGame {
  lines(): readonly LineView[]
  /** Absent for a game that is over, whose changes are recorded as corrections. */
  live?: { lane(): number; up(): TargetView | null }
}

export interface Remark {
  readonly text: string
  readonly isRefusal: boolean
}

interface Review {
  readonly text: string
  readonly key: 'Enter' | 'Y'
  confirm(): Promise<unknown>
}

const markEntries: Readonly<Record<string, Entry>> = {
  X: { pins: 'X' },
  '*': { pins: 'X' },
  '/': { pins: '/' },
  '-': { pins: 0 },
  F: { pins: 0, foul: true },
}

const placeOf = (box: Place | null): Place | undefined =>
  box ? { lineId: box.lineId, frame: box.frame, position: box.position } : undefined

export const isBallKey = (key: string): boolean =>
  /^\d$/.test(key) || key in markEntries || isArrow(key) || ['S', 'Y', 'Enter', 'Escape'].includes(key)

/** What the keypad, the pin deck and the cursor do, for a live lane and for a past game alike. */
export class BallKeys {
  /** The box being corrected, or null on the live ball. */
  cursor = $state.raw<TargetView | null>(null)
  /** The pins marked on the deck as left standing. */
  marked = $state.raw<readonly number[]>([])
  remark = $state.raw<Remark | null>(null)
  /** What else a correction would move, such as a league's points. Its key makes it. */
  review = $state.raw<Review | null>(null)
  #lastKey = ''
  /** Never the key that asked, so that a double press passes nothing unread. */
  #yesKey: Review['key'] = 'Enter'

  constructor(private readonly game: KeyedGame) {}

  get target(): TargetView | null {
    return this.cursor ?? this.game.live?.up() ?? null
  }

  reset(): void {
    this.cursor = null
    this.marked = []
    this.remark = null
    this.review = null
    this.#lastKey = ''
    this.#yesKey = 'Enter'
  }

  refuse(text: string): void {
    this.remark = { text, isRefusal: true }
    soundRefusal()
  }

  /** Shows the answer's refusal, if it has one. */
  accepted<Value>(answer: Answer<Value>): answer is Extract<Answer<Value>, { ok: true }> {
    if (!answer.ok) this.refuse(answer.message)
    return answer.ok
  }

  /** Shows the answer's question, if it is one. The review's key then confirms it, and `carryOn` has that answer. */
  isAsked<Value>(
    answer: Answer<Value>,
    carryOn: (confirmed: Promise<Answer<Value>>) => Promise<unknown>,
  ): boolean {
    const confirm = !answer.ok && answer.confirm
    if (confirm) this.review = { text: answer.message, key: this.#yesKey, confirm: () => carryOn(confirm()) }
    return Boolean(confirm)
  }

  async press(key: string): Promise<void> {
    const isTen = this.#lastKey === '1' && key === '0'
    this.#lastKey = ''
    this.remark = null
    const { review } = this
    if (review && key === 'Enter' && review.key !== key) return
    this.review = null
    this.#yesKey = key === 'Enter' ? 'Y' : 'Enter'
    if (key === review?.key) return void (await review.confirm())
    if (key === 'Y') return
    if (isArrow(key)) return this.#move(key)
    if (key === 'Escape') return this.reset()
    if (key === 'S') return this.#circle()
    if (key === 'Backspace') return this.#clear()
    if (key === 'Enter')
      return this.marked.length > 0 ? void (await this.#enter(this.#deckEntry())) : undefined
    if (key === 'F' && this.marked.length > 0)
      return void (await this.#enter({ ...this.#deckEntry(), foul: true }))
    if (this.target?.pinValues.length === 5 && /^[1-9]$/.test(key)) return this.mark(Number(key))
    if (!(await this.#enter(markEntries[key] ?? { pins: Number(key) }))) return
    this.#lastKey = key
    if (isTen) this.remark = { text: 'That was two balls, a 1 and a miss. Ten pins is X.', isRefusal: false }
  }

  /** Marks a pin as left standing, or takes the mark off. */
  mark(pin: number): void {
    const { target, marked } = this
    this.remark = null
    if (!target) return
    if (pin > target.pinValues.length)
      return this.refuse('Keys 1 to 5 mark the pins left standing; then Enter.')
    if (target.standingPins?.includes(pin) === false) return this.refuse(`Pin ${pin} is down already.`)
    this.marked = marked.includes(pin) ? marked.filter((each) => each !== pin) : [...marked, pin]
  }

  async pick(place: Place): Promise<void> {
    const isLive = isSamePlace(place, this.game.live?.up() ?? null)
    const answer = isLive ? null : await call('lanes.target', place)
    this.reset()
    if (answer && this.accepted(answer)) this.cursor = answer.value
  }

  /** Gives the frame under the cursor to another bowler. If that is refused, the next key must not land on it. */
  async swapFrame(otherLineId: number): Promise<void> {
    if (!this.cursor) return
    const input = { lineId: this.cursor.lineId, otherLineId, frame: this.cursor.frame }
    await this.#change(call(this.game.live ? 'lanes.fixFrame' : 'lanes.correctFrame', input))
    if (!this.review) this.cursor = null
  }

  #deckEntry(): Entry {
    return { standing: this.marked.reduce((set, pin) => set | (1 << (pin - 1)), 0) }
  }

  async #enter(entry: Entry): Promise<boolean> {
    const { live } = this.game
    const place = placeOf(this.cursor)
    if (place) return this.#change(call(live ? 'lanes.fixBall' : 'lanes.correctBall', { ...place, entry }))
    if (live)
      return this.#change(call('lanes.ball', { lane: live.lane(), entry, expected: placeOf(live.up()) }))
    this.refuse('Choose the ball to correct first: click it, or use the arrow keys.')
    return false
  }

  async #circle(): Promise<void> {
    const { live } = this.game
    const place = placeOf(this.cursor)
    if (place) await this.#change(call(live ? 'lanes.fixSplit' : 'lanes.correctSplit', place))
    else if (live) await this.#change(call('lanes.split', { lane: live.lane() }))
  }

  async #clear(): Promise<void> {
    const place = placeOf(this.cursor)
    if (place) await this.#change(call(this.game.live ? 'lanes.fixClear' : 'lanes.correctClear', place))
  }

  /** Afterwards the cursor is on the ball that the frame asks for next, or back on the live one. */
  async #change(sent: Promise<Answer<TargetView | null | void>>): Promise<boolean> {
    const answer = await sent
    if (this.isAsked(answer, (confirmed) => this.#change(confirmed))) return false
    if (!this.accepted(answer)) return false
    this.cursor = answer.value ?? null
    if (this.marked.length > 0) this.marked = []
    return true
  }

  async #move(arrow: Arrow): Promise<void> {
    const lines = this.game.lines()
    const { target } = this
    const to = target
      ? moveCursor(lines, target, arrow)
      : lines.flatMap(placesIn).at(arrow === 'ArrowRight' || arrow === 'ArrowDown' ? 0 : -1)
    if (to) await this.pick({ lineId: to.lineId, frame: to.frame, position: to.position })
  }
}
