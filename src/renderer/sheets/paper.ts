export interface PageSize {
  readonly widthMm: number
  readonly heightMm: number
}

/** A till roll, which takes no notice of the size of paper. */
export const rollWidthMm = 80

/** What every sheet is printed on and headed with. */
export interface Stationery {
  readonly size: 'letter' | 'a4'
  readonly centreName: string
  readonly address: string
  readonly logo: string | null
  readonly timeZone: string
  readonly isDemo: boolean
}

/** A sheet hands this on to `Pages`. */
export interface Paper extends Stationery {
  onready(size: PageSize, pageCount: number): void
}
