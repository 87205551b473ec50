import { formatMoney, inUnits, type Currency } from '../../../../shared/money'
import type { Board } from '../../../ipc'
import type { FileTable } from '../../../spreadsheets'

type Money = { readonly cents: number }
type Cell = string | number | null | Money

/** Figures that go alike to the screen, a sheet, a workbook and a TV. */
export interface Figures<Value = Cell> {
  readonly title: string
  readonly columns: Board['columns']
  readonly rows: readonly {
    readonly key: string
    readonly cells: readonly Value[]
    readonly isOut?: boolean
  }[]
  readonly cut?: Board['cut']
}

export type ShownTable = Figures<string>

/** A heading, and what stands under it. One that is false is left out. */
export type Column<Row> = false | readonly [label: string, cell: (row: Row) => Cell, isNumber?: 'number']

export function figuresOf<Row>(
  title: string,
  rows: readonly Row[],
  about: (row: Row) => { key: string; isOut?: boolean },
  given: readonly Column<Row>[],
): Figures {
  const columns = given.filter((column) => column !== false)
  return {
    title,
    columns: columns.map(([label, , isNumber]) => ({ label, isNumber: isNumber !== undefined })),
    rows: rows.map((row) => ({ ...about(row), cells: columns.map(([, cell]) => cell(row)) })),
  }
}

/** Blank for none, so that the sums which matter stand out. */
export const amount = (cents: number): Cell => (cents === 0 ? null : { cents })

const isMoney = (cell: Cell | undefined): cell is Money => typeof cell === 'object' && cell !== null

export const shown = (figures: Figures, currency: Currency): ShownTable => ({
  ...figures,
  rows: figures.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) =>
      isMoney(cell) ? formatMoney(cell.cents, currency) : `${cell ?? ''}`.replace(/^-(?=\d+$)/, '−'),
    ),
  })),
})

export const fileTable = ({ title, columns, rows }: Figures, currency: Currency): FileTable => ({
  title,
  columns: columns.map(({ label, isNumber }, at) => ({
    label,
    width: isNumber ? Math.max(10, label.length + 3) : 28,
    ...(currency.decimals === 2 && rows.some(({ cells }) => isMoney(cells[at])) && { decimals: 2 as const }),
  })),
  rows: rows.map(({ cells }) => cells.map((cell) => (isMoney(cell) ? inUnits(cell.cents, currency) : cell))),
})
