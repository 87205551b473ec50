import type { Rate, Statistics } from '../../../main/features/regulars'
import { fixedText, numberText } from '../../../shared/locale'
import { shortDay } from '../../../shared/time'
import { counted } from '../../../shared/wording'

export interface Figure {
  readonly label: string
  readonly value: string
  readonly note: string
}

const none = '–'

export const percent = ({ made, tries }: Rate): string =>
  tries > 0 ? `${Math.round((100 * made) / tries)}%` : none

const rateFigure = (label: string, rate: Rate): Figure => ({
  label,
  value: percent(rate),
  note: `${numberText(rate.made)} of ${numberText(rate.tries)}`,
})

function formText(form: number | null): string {
  if (form === null) return ''
  return form === 0 ? 'Level in the last 10' : `${form > 0 ? 'Up' : 'Down'} ${Math.abs(form)} in the last 10`
}

/** The headline figures, in the order that they are shown. */
export function figuresOf(statistics: Statistics): Figure[] {
  const { highGame, highSeries, perfectGames, unfinished, firstBallAverage } = statistics
  return [
    { label: 'Average', value: `${statistics.average ?? none}`, note: formText(statistics.form) },
    {
      label: 'Games',
      value: numberText(statistics.games),
      note: unfinished > 0 ? `and ${unfinished} unfinished` : '',
    },
    {
      label: 'High game',
      value: `${highGame?.total ?? none}`,
      note: perfectGames > 1 ? counted(perfectGames, 'time') : highGame ? shortDay(highGame.day) : '',
    },
    {
      label: 'High series',
      value: `${highSeries?.total ?? none}`,
      note: highSeries ? shortDay(highSeries.day) : 'Three games in a day',
    },
    {
      label: 'First ball',
      value: firstBallAverage === null ? none : fixedText(firstBallAverage, 2),
      note: 'on average',
    },
    rateFigure('Strikes', statistics.strikes),
    rateFigure('Spares', statistics.spares),
    rateFigure('Single pins', statistics.singlePins),
    rateFigure('Splits made', statistics.splits),
    rateFigure('Clean games', statistics.cleanGames),
  ]
}
