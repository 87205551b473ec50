import type { Currency } from '../../../../shared/money'
import type { BracketRound } from '../../../ipc'
import type { FileTable } from '../../../spreadsheets'
import type { Hosted } from '../hosts'
import { accountFigures, bracketDrawn, payoutFigures, sideFigures, statementFigures } from './side-figures'
import { figuresOf, fileTable, type Figures } from './table'
import { finalsDrawn, laneFigures, resultFigures, standingsFigures } from './tournament-figures'

/** Drawn matches, as a row for each side. */
function matchFigures(title: string, drawings: readonly (readonly BracketRound[])[]): Figures | null {
  const rows = drawings.flatMap((rounds, drawing) =>
    rounds.flatMap((round) =>
      round.matches.flatMap((sides, match) =>
        sides.map((side) => ({ ...side, drawing, round: round.title, match })),
      ),
    ),
  )
  if (rows.length === 0) return null
  return figuresOf(title, rows, () => ({ key: '' }), [
    title !== 'Finals' && ['Bracket', ({ drawing }) => drawing + 1, 'number'],
    ['Round', ({ round }) => round],
    ['Match', ({ match }) => match + 1, 'number'],
    ['Name', ({ name }) => name],
    ['Score', ({ score }) => score ?? null, 'number'],
    ['Won', ({ isWinner }) => (isWinner ? 'yes' : null), 'number'],
  ])
}

export function workbookOf(hosted: Hosted, currency: Currency): FileTable[] {
  const { tournament, outcome, sides, accounts } = hosted
  return [
    ...(tournament && outcome
      ? [
          resultFigures(tournament, outcome),
          standingsFigures(tournament, outcome),
          matchFigures('Finals', [finalsDrawn(tournament, outcome)]),
          laneFigures(tournament),
        ]
      : []),
    ...sides.flatMap((side) => [
      sideFigures(side, true),
      matchFigures(`${side.title} drawn`, side.brackets.map(bracketDrawn)),
    ]),
    ...(accounts.length > 0 || !tournament
      ? [payoutFigures(hosted), statementFigures(hosted), accountFigures(hosted)]
      : []),
  ].flatMap((figures) => (figures ? fileTable(figures, currency) : []))
}
