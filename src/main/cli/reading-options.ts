import { InvalidArgumentError, type Command } from 'commander'
import { meanings, senses, type DateOrder, type Meaning } from '../features/exchange/reading'
import type { FormatId } from '../scoring'
import { dateOrderOption, formatOption } from './command'

/** What `score` and `import` can be told about a file. */
export interface ReadingOptions {
  format: FormatId
  dateOrder?: DateOrder
  year?: number
  columns?: Meaning[]
  sheet?: string[]
  keepRows?: number[]
}

export const fileKinds = 'text, CSV, xlsx, JSON, YAML or a PinPal backup'

const columnWords = new Map(
  meanings.flatMap((meaning): [string, Meaning][] => {
    const { option } = senses[meaning]
    return option ? [[option, meaning]] : []
  }),
)

function columnsArgument(text: string): Meaning[] {
  return text.split(',').flatMap((written) => {
    const [, word = '', times = '1'] = /^\s*(.*?)(?::([1-9]\d?))?\s*$/.exec(written.toLowerCase()) ?? []
    const meaning = columnWords.get(word || 'skip')
    if (!meaning)
      throw new InvalidArgumentError(`“${word}” is not one of ${[...columnWords.keys()].join(', ')}.`)
    return Array<Meaning>(Number(times)).fill(meaning)
  })
}

function yearArgument(text: string): number {
  if (!/^(19|20|21)\d\d$/.test(text)) throw new InvalidArgumentError('A year is written as 2026.')
  return Number(text)
}

function rowsArgument(text: string): number[] {
  if (!/^[1-9]\d{0,8}(, ?[1-9]\d{0,8})*$/.test(text))
    throw new InvalidArgumentError('Rows are written as 5,12.')
  return text.split(',').map(Number)
}

export const withReadingOptions = (command: Command): Command =>
  command
    .addOption(formatOption())
    .addOption(dateOrderOption())
    .option('--year <year>', 'for dates without one; a season runs on into the next', yearArgument)
    .option('--columns <list>', 'what each column holds, as bowler,date,skip,score:3', columnsArgument)
    .option('--keep-rows <list>', 'rows that look like a footer, but are a bowler’s, as 5,12', rowsArgument)
    .option(
      '--sheet <name>',
      'read only this sheet of a workbook; may be repeated',
      (name, earlier: string[] = []) => [...earlier, name],
    )

export const choicesFrom = ({ format, dateOrder, year, columns, sheet, keepRows }: ReadingOptions) => ({
  format,
  dateOrder,
  year,
  columns,
  only: sheet,
  kept: keepRows,
  rowByRow: true,
})
