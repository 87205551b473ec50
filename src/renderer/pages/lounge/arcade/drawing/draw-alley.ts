import type { ArcadeLane } from '../../../../../main/features/lounge'
import type { Camera } from './camera'

const boards = ['#e9bd7c', '#e2b06b', '#edc68a', '#dfab66', '#e7b975']
const boardCount = 19
const openingHeight = 25
const neon = ['#ff74b8', '#ffd23f', '#3fd4ff']

/** From the middle of one lane to the middle of the next. */
export const lanePitch = (lane: ArcadeLane): number => 2 * (lane.halfWidth + lane.gutterWidth) + 4

/** The wall above the pits, with its neon zigzags. */
export function drawWall({ pen, project }: Camera, lane: ArcadeLane, halfView: number): void {
  const onWall = (x: number, z: number) => project([x, lane.pitStart, z])
  const { y: lintel, scale } = onWall(0, openingHeight)
  const paint = pen.createLinearGradient(0, 0, 0, lintel)
  paint.addColorStop(0, '#160d3a')
  paint.addColorStop(1, '#4a249c')
  pen.fillStyle = paint
  pen.fillRect(-halfView, 0, 2 * halfView, lintel)

  pen.lineJoin = 'round'
  for (const [row, colour] of neon.entries()) {
    pen.beginPath()
    for (let corner = -10; corner <= 10; corner++) {
      const { x, y } = onWall(corner * 16, openingHeight + 5 + row * 5 + (corner % 2 ? 0 : 8))
      pen.lineTo(x, y)
    }
    for (const [stroke, width] of [
      [`${colour}30`, 3],
      [colour, 0.9],
    ] as const) {
      pen.strokeStyle = stroke
      pen.lineWidth = width * scale
      pen.stroke()
    }
  }
}

/** One lane, with its gutters, arrows and the walls beside its pins. */
export function drawLane(camera: Camera, lane: ArcadeLane, centre: number, glow: string): void {
  const { pen, project, strip, polygon, disc, nearY } = camera
  const { halfWidth, gutterWidth, pitStart } = lane
  const edge = halfWidth + gutterWidth
  const boardWidth = (2 * halfWidth) / boardCount

  strip('#2b2552', centre - edge, centre + edge, nearY, pitStart)
  strip('#1b1638', centre - edge + 2.5, centre + edge - 2.5, nearY, pitStart)
  strip('#d9a560', centre - halfWidth, centre + halfWidth, nearY, pitStart)
  for (let board = 0; board < boardCount; board++) {
    const left = centre - halfWidth + board * boardWidth
    strip(boards[(board * 3) % boards.length] ?? '', left, left + boardWidth - 0.08, nearY, pitStart)
  }

  const light = pen.createLinearGradient(0, project([0, pitStart, 0]).y, 0, project([0, nearY, 0]).y)
  light.addColorStop(0, '#3a1a5a80')
  light.addColorStop(0.1, '#fff4d650')
  light.addColorStop(0.4, '#fff4d600')
  light.addColorStop(1, '#3a1a5a60')
  strip(light, centre - halfWidth, centre + halfWidth, nearY, pitStart)

  for (let arrow = -3; arrow <= 3; arrow++) {
    const [x, y] = [centre + arrow * 5.3, -105 - Math.abs(arrow) * 9]
    if (y > nearY) polygon('#8a4f22', [x - 1, y, 0], [x + 1, y, 0], [x, y + 13, 0])
  }
  for (const [x, y] of lane.spots) disc('#b5803f', centre + x, y, 1.3)

  for (const side of [-1, 1]) {
    const [inner, outer] = [centre + side * edge, centre + side * (edge + 2)]
    strip('#3d3380', inner, outer, nearY, -12)
    strip(glow, inner, inner + side * 0.8, nearY, -12)
    polygon(
      '#2a1d5e',
      [inner, -12, 0],
      [inner, pitStart, 0],
      [inner, pitStart, openingHeight],
      [inner, -12, 16],
    )
    polygon('#5746b0', [inner, -12, 0], [outer, -12, 0], [outer, -12, 16], [inner, -12, 16])
    polygon(
      '#4a3a9c',
      [inner, -12, 16],
      [outer, -12, 16],
      [outer, pitStart, openingHeight],
      [inner, pitStart, openingHeight],
    )
  }
}
