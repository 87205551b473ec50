import { mix, type Vector } from './scene'

/** A drawing is this many units high, with x = 0 down its middle. */
export const viewHeight = 600

const focalLength = 1300

export interface Spot {
  readonly x: number
  readonly y: number
  /** Units to the inch, at that distance. */
  readonly scale: number
}

/** A canvas, seen through a camera that looks down the lane. */
export function lookThrough(pen: CanvasRenderingContext2D, zoom: number) {
  const eyeY = mix(-336, -128, zoom)
  const eyeHeight = mix(44, 27, zoom)
  const horizon = mix(138, 205, zoom)

  function project([x, y, z]: Vector): Spot {
    const scale = focalLength / (y - eyeY)
    return { x: x * scale, y: horizon + (eyeHeight - z) * scale, scale }
  }

  function polygon(fill: string | CanvasGradient, ...corners: Vector[]): void {
    pen.beginPath()
    for (const { x, y } of corners.map(project)) pen.lineTo(x, y)
    pen.fillStyle = fill
    pen.fill()
  }

  return {
    pen,
    project,
    polygon,
    /** A point on the lane that is just out of sight, under the camera. */
    nearY: eyeY + 70,

    /** A rectangle that lies on the floor. */
    strip(fill: string | CanvasGradient, left: number, right: number, near: number, far: number): void {
      polygon(fill, [left, near, 0], [right, near, 0], [right, far, 0], [left, far, 0])
    },

    /** A circle that lies on the floor. */
    disc(fill: string, x: number, y: number, radius: number): void {
      const centre = project([x, y, 0])
      pen.beginPath()
      pen.ellipse(
        centre.x,
        centre.y,
        radius * centre.scale,
        project([x, y - radius, 0]).y - centre.y,
        0,
        0,
        2 * Math.PI,
      )
      pen.fillStyle = fill
      pen.fill()
    },
  }
}

export type Camera = ReturnType<typeof lookThrough>
