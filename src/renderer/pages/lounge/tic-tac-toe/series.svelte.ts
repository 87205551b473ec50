import { prefersReducedMotion } from 'svelte/motion'
import type { BoardView, Level, Mark, PlayerView } from '../../../../main/features/lounge'
import { call, type Answer } from '../../../client.svelte'
import { createQueue } from '../../../ui/input/queue'
import { sounds } from '../sound.svelte'

const thinkingMs = 450
const reactions = { win: sounds.fanfare, loss: sounds.groan, draw: sounds.shrug }

/** One player's games against the computer, paced so that its reply can be seen to follow their move. */
export class Series {
  choices = $state({ mark: 'X' as Mark, goesFirst: true, level: 'easy' as Level })
  /** That of the game on the board, which `choices` may have left behind. */
  levelPlayed = $state<Level>('easy')
  view: BoardView
  phase = $state<'choosing' | 'playing' | 'thinking'>('choosing')
  refusal = $state('')

  readonly #queue = createQueue()
  readonly #onsignout: (reason: string) => void

  constructor(player: PlayerView, onsignout: (reason: string) => void) {
    this.view = $state.raw({ board: Array<null>(9).fill(null), outcome: null, line: null, player })
    this.#onsignout = onsignout
  }

  start(): void {
    this.#queue.add(async () => {
      if (this.phase !== 'choosing') return
      this.levelPlayed = this.choices.level
      await this.#show(await call('lounge.startTicTacToe', this.choices))
    })
  }

  /** Before the first game, a touch on the board starts it. */
  pick(square: number): void {
    if (this.phase === 'choosing' && !this.view.outcome) {
      this.start()
      if (!this.choices.goesFirst) return
    }
    this.#queue.add(async () => {
      if (this.phase === 'playing') await this.#show(await call('lounge.takeSquare', { square }), square)
    })
  }

  async #show(answer: Answer<BoardView>, picked?: number): Promise<void> {
    this.refusal = answer.ok ? '' : answer.message
    if (!answer.ok) return answer.code === 'signed-out' ? this.#onsignout(answer.message) : sounds.shrug()
    const { board, outcome } = answer.value
    if (picked !== undefined) {
      const ownMove = this.view.board.with(picked, this.choices.mark)
      const hasReply = board.some((mark, square) => mark !== ownMove[square])
      sounds.tap(true)
      if (hasReply && !prefersReducedMotion.current) {
        this.view = { ...this.view, board: ownMove }
        this.phase = 'thinking'
        await new Promise((resolve) => setTimeout(resolve, thinkingMs))
        sounds.tap(false)
      }
    }
    this.view = answer.value
    this.phase = outcome ? 'choosing' : 'playing'
    if (outcome) reactions[outcome]()
  }
}
