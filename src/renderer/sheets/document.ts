import type { Component } from 'svelte'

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
}

/** A sheet hands this on to `Pages`. */
export interface Paper extends Stationery {
  onready(size: PageSize, pageCount: number): void
}

/** Plain data, so the print window can draw exactly what the preview showed. */
export interface SheetDocument {
  /** `Score` stands for `sheets/Score.sheet.svelte`. */
  readonly kind: string
  readonly title: string
  readonly data: unknown
  readonly paper: Stationery
}

export type SheetComponent<Data = unknown> = Component<{ data: Data; paper: Paper }>

const sheets = import.meta.glob<SheetComponent>('./*.sheet.svelte', { import: 'default' })

export function loadSheet(kind: string): Promise<SheetComponent> {
  const load = sheets[`./${kind}.sheet.svelte`]
  return load ? load() : Promise.reject(new Error(`There is no ${kind} sheet`))
}
