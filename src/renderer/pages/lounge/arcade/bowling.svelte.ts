import { prefersReducedMotion } from 'svelte/motion'
import type { ArcadeView, Shot } from '../../../../main/features/lounge'
import { attempt } from '../../../client.svelte'
import { sounds } from '../sound.svelte'
import { aimingScene, hitTimes, rollMs, settledMs, shotScene, sweepX, type Scene } from './drawing/scene'

const cameraReturnMs = 450
/** Without the roll, a ball's result is shown as a still for this long. */
const stillMs = 600

const reactions: Readonly<Partial<Record<Shot['outcome'], () => void>>> = {
  strike: sounds.fanfare,
  spare: sounds.cheer,
  split: sounds.shrug,
  gutter: sounds.groan,
}

export const isMark = ({ outcome }: Shot): boolean => outcome === 'strike' || outcome === 'spare'

/** The pace of a game on screen. Main has the result at the release; it is shown once the pins are down. */
export class Bowling {
  game: ArcadeView
  scene: Scene
  /** The turn on show, which trails `game` while a ball's result is. */
  turn: ArcadeView['up']
  result = $state.raw<Shot | null>(null)
  isAiming = $state(false)

  #frameRequest = 0
  #isLeft = false

  constructor(game: ArcadeView) {
    this.game = $state.raw(game)
    this.turn = $state.raw(game.up)
    this.scene = $state.raw(aimingScene(game.lane, [], 0, 0))
  }

  /** Runs `draw` for every frame from now on, in place of what ran before. */
  #animate(draw: (elapsedMs: number) => void): void {
    this.#stop()
    if (this.#isLeft) return
    const startMs = performance.now()
    const frame = (): void => {
      this.#frameRequest = requestAnimationFrame(frame)
      draw(performance.now() - startMs)
    }
    frame()
  }

  #stop(): void {
    cancelAnimationFrame(this.#frameRequest)
  }

  /** Ends the animation for good, even if a ball's answer is still on its way. */
  leave(): void {
    this.#isLeft = true
    this.#stop()
  }

  nextTurn(): void {
    const { lane, sweepMs, up } = this.game
    const returnMs = this.result && !prefersReducedMotion.current ? cameraReturnMs : 0
    this.turn = up
    this.result = null
    if (!up) return this.#stop()
    this.#animate((elapsedMs) => {
      this.isAiming = elapsedMs >= returnMs
      const x = sweepX(lane, sweepMs, elapsedMs)
      this.scene = aimingScene(lane, up.standing, x, this.isAiming ? 0 : 1 - elapsedMs / returnMs)
    })
  }

  /** The ball goes from where it was last drawn, so a slow display costs the player nothing. */
  async release(): Promise<void> {
    if (!this.isAiming) return
    this.isAiming = false
    this.#stop()
    const [releaseX] = this.scene.ball
    const answer = await attempt('lounge.bowl', { releaseX })
    if (answer.ok) this.#show(answer.value.shot, answer.value.game, releaseX)
    else this.nextTurn()
  }

  #show(shot: Shot, after: ArcadeView, releaseX: number): void {
    const isStill = prefersReducedMotion.current
    const revealMs = isStill ? 0 : settledMs(shot)
    const endMs = isStill ? stillMs : revealMs + (isMark(shot) ? 1500 : 850)
    if (!isStill) sounds.rumble(rollMs / 1000)
    for (const hitMs of hitTimes(shot)) sounds.clack((isStill ? hitMs - rollMs : hitMs) / 1000)

    this.#animate((elapsedMs) => {
      if (!isStill || !this.result)
        this.scene = shotScene(after.lane, shot, releaseX, isStill ? 60_000 : elapsedMs)
      if (elapsedMs >= revealMs && !this.result) {
        this.game = after
        this.result = shot
        reactions[shot.outcome]?.()
      }
      if (elapsedMs >= endMs) this.nextTurn()
    })
  }
}
