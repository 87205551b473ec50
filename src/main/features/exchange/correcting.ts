import { z } from 'zod'
import { id, requiredName } from '../../../shared/inputs'
import { dayOf } from '../../../shared/time'
import { anyoneAtDesk, command, manager, query, refuse, type Services } from '../../ipc'
import {
  decodeLine,
  formats,
  isRejection,
  perfectScore,
  printMarks,
  readGame,
  scoreLine,
  type Format,
} from '../../scoring'
import { actionKind } from '../../store'
import { correctImportedLine, scoreColumns, type LineRow } from '../lanes'
import type { Settings } from '../settings'

const kind = actionKind('correct-import', { role: 'manager' })

type Stored = Pick<LineRow, 'format' | 'businessDay' | 'balls' | 'total' | 'regularId'> & {
  readonly name: string
}

/** A game's score as it is typed: its marks, or its total if that is all that is known. */
const scoreText = ({ format, balls, total }: Stored): string =>
  balls ? printMarks(formats[format], scoreLine(formats[format], decodeLine(balls))) : `${total}`

function scoreFrom(format: Format, text: string): ReturnType<typeof scoreColumns> {
  if (/^\d{1,4}$/.test(text)) {
    const best = perfectScore(format)
    if (Number(text) > best) refuse('invalid-total', `A ${format.name} score is from 0 to ${best}.`)
    return scoreColumns(format, [], Number(text))
  }
  const game = readGame(format, text)
  if (isRejection(game)) refuse(game.code, game.message)
  if (game.line.length === 0) refuse('invalid-ball', 'Type a score, or the game’s marks.')
  // `1 71` is a slip for a total sooner than a game of three balls.
  if (!game.score.complete && /^[\d ]{1,5}$/.test(text))
    refuse('invalid-ball', 'Type the total without a space, or the game’s marks.')
  return scoreColumns(format, game.line)
}

/** Correcting a game that came from a file, which has no sheet to be corrected on. */
export function createCorrecting({ store, journal, clock }: Services, settings: Settings) {
  const lineOf = (lineId: number): Stored =>
    store.get<Stored>(
      `SELECT text AS name, regularId, format, businessDay, balls, total
           FROM visibleLines JOIN names ON names.id = nameId WHERE visibleLines.id = ? AND importId IS NOT NULL`,
      lineId,
    ) ?? refuse('not-imported', 'That is not an imported game of the history.')

  const importedGame = query({
    input: z.object({ lineId: id }),
    access: anyoneAtDesk,
    run({ lineId }) {
      const line = lineOf(lineId)
      return {
        name: line.name,
        businessDay: line.businessDay,
        score: scoreText(line),
        isRegulars: line.regularId !== null,
      }
    },
  })

  const correctGame = command({
    input: z.object({
      lineId: id,
      name: requiredName('Type the bowler’s name.').optional(),
      businessDay: z.iso
        .date('Choose a date.')
        .refine((day) => day >= '1900', 'Choose a date from 1900 on.')
        .optional(),
      /** A total, or all the game's marks or counts. */
      score: z.string().trim().max(200).optional(),
    }),
    access: manager,
    run({ lineId, name, businessDay, score }) {
      const line = lineOf(lineId)
      if (businessDay && businessDay !== line.businessDay && businessDay > dayOf(settings.get(), clock.now()))
        refuse('future-date', 'That date is in the future.')
      const correction = {
        businessDay: businessDay ?? line.businessDay,
        // A regular's games carry their name, so under another it is a guest's.
        owner: name === undefined || name === line.name ? undefined : { name, regularId: null },
        // Marks say less than is stored, so the same marks leave the pins left as they are.
        score:
          score === undefined || score === scoreText(line)
            ? undefined
            : scoreFrom(formats[line.format], score),
      }
      journal.record(kind, (action) => {
        correctImportedLine(store, action, lineId, correction)
        action.describe({ detail: { lineId } })
      })
    },
  })

  return { importedGame, correctGame }
}
