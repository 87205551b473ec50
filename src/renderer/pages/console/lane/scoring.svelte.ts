import type { PlayView, SideView } from '../../../../main/features/consoles'
import type { LineView, Place, TargetView } from '../../../../main/features/lanes'
import { desk } from '../link/desk.svelte'
import type { AnswerTo, DeviceCall, InputOf } from '../link/link'
import { clearedAs, entryFor, isUnnamed, saidAs } from './wording'

/** One lane's keypad, and whose ball it takes. */
export interface Turn {
  readonly lane: number
  /** Null when it is not the turn of anyone whom this console scores. */
  readonly target: TargetView | null
}

const placeOf = ({ lineId, frame, position }: Place): Place => ({ lineId, frame, position })

/** What the taps on one station mean. */
export class Scoring {
  panel = $state<'bowlers' | 'call' | 'keep' | null>(null)
  showsDeck = $state(false)
  /** Nothing has been typed into the form that greets a new party. */
  isOnlyWelcoming = true
  question = $state.raw<{ text: string; yes: string; settle(isYes: boolean): void } | null>(null)
  #cursor = $state.raw<{ target: TargetView; mark: string } | null>(null)

  constructor(
    private readonly play: () => PlayView,
    private readonly lane: () => number,
  ) {}

  get sides(): readonly SideView[] {
    return this.play().sides
  }

  /** The squad in whose name the station calls the desk, and starts a game. */
  get squadId(): number {
    return this.sides[0]?.squadId ?? 0
  }

  get isLocked(): boolean {
    return this.sides.some(({ isLocked }) => isLocked)
  }

  get isBusy(): boolean {
    return desk.state.tap !== null
  }

  get lines(): readonly LineView[] {
    const isOwn = (id: number): boolean => this.sides.some(({ squadId }) => squadId === id)
    return this.play().sheet.squads.flatMap(({ id, lines }) => (isOwn(id) ? lines : []))
  }

  get needsNames(): boolean {
    return !this.isLocked && this.lines.every((line) => isUnnamed(line) && line.state === 'blank')
  }

  /** The ball that is being corrected. It lapses with its game. */
  get cursor(): TargetView | null {
    const target = this.#cursor?.target
    return target && this.lineOf(target.lineId) && !this.isLocked ? target : null
  }

  get turns(): Turn[] {
    const { up, upAcross, squads } = this.play().sheet
    const lanes = squads.length > 1 ? squads.map(({ lane }) => lane) : [this.lane()]
    return lanes.map((lane) => {
      const target = lane === this.lane() ? up : upAcross
      return { lane, target: target && this.lineOf(target.lineId) ? target : null }
    })
  }

  /** The latest ball of any of its sides. */
  get lastBall(): SideView['lastBall'] {
    const balls = this.sides.flatMap(({ lastBall }) => lastBall ?? [])
    return balls.sort((a, b) => b.entryId - a.entryId)[0] ?? null
  }

  lineOf(lineId: number): LineView | undefined {
    return this.lines.find(({ id }) => id === lineId)
  }

  /** A ball on the sheet, as in "Maria, strike". */
  told({ lineId, frame, position }: Place): string {
    const line = this.lineOf(lineId)
    const { boxes = [], bowler = line?.name } = line?.frames[frame] ?? {}
    const box = boxes.find((each) => each?.position === position)
    return `${bowler}, ${clearedAs(box?.clearance ?? saidAs(box?.mark ?? ''))}`
  }

  tell(text: string, isRefusal = false): void {
    desk.remark = { text, isRefusal, squadId: this.squadId }
  }

  leaveWelcome(): void {
    if (this.panel === 'bowlers' && this.isOnlyWelcoming) this.panel = null
    this.isOnlyWelcoming = false
  }

  /** A key of the keypad, or Enter for the pins that are marked. */
  async key({ lane, target }: Turn, key: string, marked: readonly number[]): Promise<void> {
    if (!target) return
    const [squadId, entry] = [this.#squadOf(target.lineId), entryFor(key, marked)]
    const label = `${target.name}, ${key === 'Enter' ? `${marked.length} left standing` : clearedAs((key === '/' && target.slash) || saidAs(key))}`
    if (target !== this.#cursor?.target)
      return void desk.tap('device.ball', { squadId, lane, at: placeOf(target), entry }, label)
    const ball = { ...placeOf(target), mark: this.#cursor.mark }
    const answer = await desk.tap('device.correct', { squadId, ball, entry }, label)
    this.#cursor = answer.ok && answer.value ? { target: answer.value, mark: '' } : null
    if (answer.ok) this.tell(`Changed: ${label}`)
  }

  /** A tap on a box of the sheet. The box of the ball that is to come ends a correction. */
  async pick(at: Place | null): Promise<void> {
    this.#cursor = null
    const isNext = this.turns.some(
      ({ target }) => target && JSON.stringify(placeOf(target)) === JSON.stringify(at),
    )
    if (!at || isNext) return
    const boxes = this.lineOf(at.lineId)?.frames[at.frame]?.boxes
    const mark = boxes?.find((box) => box?.position === at.position)?.mark ?? ''
    // Somebody else's next box is no ball yet, though a ball that a frame still owes is.
    if (!mark && this.lineOf(at.lineId)?.frames[at.frame]?.state === undefined) return
    const answer = await desk.query('device.target', { squadId: this.#squadOf(at.lineId), at })
    if (answer.ok) this.#cursor = { target: answer.value, mark }
    else this.tell(answer.message, true)
  }

  async takeBack(): Promise<void> {
    const ball = this.lastBall
    if (!ball) return
    this.#cursor = null
    const input = { squadId: this.#squadOf(ball.lineId), ball }
    const answer = await desk.tap('device.takeBack', input, 'taking back a ball')
    if (answer.ok) this.tell(`Taken back: ${answer.value}`)
  }

  async skip({ lineId, name }: TargetView): Promise<void> {
    const answer = await desk.tap(
      'device.skip',
      { squadId: this.#squadOf(lineId), lineId },
      `skipping ${name}`,
    )
    if (answer.ok) this.tell(`${name} is sitting out. Tap Bowlers to come back.`)
  }

  bringBack({ id, name }: LineView): void {
    void desk.tap('device.choose', { squadId: this.#squadOf(id), lineId: id }, `${name} is back`)
  }

  scoreHere(): void {
    void desk.tap('device.scoreHere', { squadId: this.squadId }, 'keeping score here')
  }

  nextGame(): void {
    const input = { squadId: this.squadId, after: this.play().gameNumber }
    void this.priced('device.nextGame', input, 'the next game', 'Yes, bowl again')
  }

  /** A tap that may cost money. Null if the bowlers saw the price and said no. */
  async priced<Name extends DeviceCall>(
    name: Name,
    input: InputOf<Name>,
    label: string,
    yes: string,
    confirms?: string,
  ): Promise<AnswerTo<Name> | null> {
    const answer = await desk.tap(name, input, label, confirms)
    if (answer.ok || !answer.question) return answer
    const isYes = await new Promise<boolean>(
      (settle) => (this.question = { text: answer.message, yes, settle }),
    )
    this.question = null
    return isYes ? this.priced(name, input, label, yes, answer.question.digest) : null
  }

  #squadOf(lineId: number): number {
    return this.play().sheet.squads.find(({ lines }) => lines.some(({ id }) => id === lineId))?.id ?? 0
  }
}
