import type { Camera } from './camera'
import { pinHeight, type PinPose, type Vector } from './scene'

/** In inches, with the head at the top and the middle of the pin at the origin. */
const pinOutline = new Path2D(
  `M-1 7.5C-1.9 6-2.4 4.6-2.4 3C-2.4 .3-.9-.9-.9-2.7C-.9-4-1.3-4.9-1.3-6C-1.3-8 1.3-8 1.3-6
   C1.3-4.9 .9-4 .9-2.7C.9-.9 2.4 .3 2.4 3C2.4 4.6 1.9 6 1 7.5Z`,
)
const pinStripes = new Path2D('M-1-3.9H1L.92-3.2H-.92ZM-.9-2.6H.9L1-1.9H-1Z')

/** Finger and thumb holes, as angles across and around the ball. */
const holes = [
  [-0.25, 0.75],
  [0.2, 0.8],
  [0, 0.15],
] as const

/** What has dropped below the lane is in the dark of the pit. */
const visibility = ([, , z]: Vector): number => Math.max(0, Math.min(1, (z + 2) / 4))

export function drawShadow({ disc }: Camera, [x, y]: Vector, radius: number): void {
  disc('#3a1a1a50', x, y, radius)
}

export function drawPin({ pen, project }: Camera, { centre, axis }: PinPose): void {
  const middle = project(centre)
  const tip = project([centre[0] + axis[0], centre[1] + axis[1], centre[2] + axis[2]])
  // End on, a pin still looks as long as it is wide.
  const length = Math.max(Math.hypot(tip.x - middle.x, tip.y - middle.y), (middle.scale * 6) / pinHeight)
  const shading = pen.createLinearGradient(-2.4, 0, 2.4, 0)
  shading.addColorStop(0, '#cfc8e6')
  shading.addColorStop(0.38, '#fff')
  shading.addColorStop(1, '#9d92c4')

  pen.save()
  pen.globalAlpha = visibility(centre)
  pen.translate(middle.x, middle.y)
  pen.rotate(Math.atan2(tip.x - middle.x, middle.y - tip.y))
  pen.scale(middle.scale, length)
  pen.fillStyle = shading
  pen.fill(pinOutline)
  pen.strokeStyle = '#2a1d5e80'
  pen.lineWidth = 0.1
  pen.stroke(pinOutline)
  pen.fillStyle = '#e5234b'
  pen.fill(pinStripes)
  pen.restore()
}

export function drawBall({ pen, project }: Camera, centre: Vector, radius: number, colour: string): void {
  const { x, y, scale } = project(centre)
  function circle(fill: string | CanvasGradient, atX: number, atY: number, size: number): void {
    pen.beginPath()
    pen.arc(atX, atY, size, 0, 2 * Math.PI)
    pen.fillStyle = fill
    pen.fill()
  }

  pen.save()
  pen.globalAlpha = visibility(centre)
  pen.translate(x, y)
  pen.scale(radius * scale, radius * scale)
  circle(colour, 0, 0, 1)
  // It turns more slowly than it would, or the holes would only flicker.
  const turn = (centre[1] + 200) / (3 * radius)
  pen.rotate(centre[0] / (3 * radius))
  for (const [across, around] of holes) {
    const facing = Math.cos(around + turn)
    if (facing > 0.3) circle('#120c2b', across, -0.85 * Math.sin(around + turn), 0.06 + 0.07 * facing)
  }
  pen.rotate(-centre[0] / (3 * radius))
  const gloss = pen.createRadialGradient(-0.4, -0.45, 0.03, -0.15, -0.2, 1.25)
  gloss.addColorStop(0, '#ffffffd0')
  gloss.addColorStop(0.25, '#ffffff10')
  gloss.addColorStop(1, '#120c2bc0')
  circle(gloss, 0, 0, 1)
  pen.restore()
}
