import { lookThrough, viewHeight, type Camera } from './camera'
import { drawLane, drawWall, lanePitch } from './draw-alley'
import { drawBall, drawPin, drawShadow } from './draw-pieces'
import { standingPin, type Scene } from './scene'

/** A dotted line from the ball to the pins, and at a full rack a stripe leading into each pocket. */
function drawGuides({ strip, disc }: Camera, { lane, ball: [x, ballY], pins }: Scene): void {
  if (pins.length === lane.spots.length) {
    for (const pocket of [-lane.pocket, lane.pocket])
      strip('#19b85aa0', pocket - 1.3, pocket + 1.3, ballY - 30, -4)
  }
  for (let y = ballY + 14; y < -4; y += 13) disc('#2a1d5e', x, y, 0.6)
}

/** Fills the canvas. `colour` is the player's. */
export function drawScene(pen: CanvasRenderingContext2D, scene: Scene, colour: string): void {
  const { lane, ball, pins } = scene
  const { width, height } = pen.canvas
  const unit = height / viewHeight
  const halfView = width / unit / 2
  pen.setTransform(unit, 0, 0, unit, width / 2, 0)
  const camera = lookThrough(pen, scene.zoom)

  pen.fillStyle = '#07041a'
  pen.fillRect(-halfView, 0, 2 * halfView, viewHeight)
  for (const centre of [-lanePitch(lane), lanePitch(lane)]) {
    drawLane(camera, lane, centre, '#5746b0')
    for (const [x, y] of lane.spots.toReversed()) drawPin(camera, standingPin([centre + x, y]))
  }
  pen.fillStyle = '#0d0828b0'
  pen.fillRect(-halfView, 0, 2 * halfView, viewHeight)
  drawWall(camera, lane, halfView)
  drawLane(camera, lane, 0, colour)
  if (scene.isAiming && scene.zoom < 0.1) drawGuides(camera, scene)

  const pieces = [
    ...pins.map((pin) => ({ at: pin.centre, radius: 2.6, draw: () => drawPin(camera, pin) })),
    { at: ball, radius: lane.ballRadius, draw: () => drawBall(camera, ball, lane.ballRadius, colour) },
  ]
    .filter(({ at }) => at[1] > camera.nearY)
    .sort((one, other) => other.at[1] - one.at[1])
  for (const { at, radius } of pieces) if (at[1] < lane.pitStart - radius) drawShadow(camera, at, radius)
  for (const { draw } of pieces) draw()
}
