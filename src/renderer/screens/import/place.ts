/** A row's number, after its sheet's name in a workbook of several. */
export const placeOf = ({ row, worksheet }: { row: number; worksheet?: string }): string =>
  worksheet ? `${worksheet}, row ${row}` : `${row}`
