import type { Cell, FileTable } from '../../spreadsheets'
import type { Box, Row, SideResult } from './season'
import type { WeekView } from './views'

const words = ['Team', 'Bowler', 'Opponent', 'Note', 'List', 'Name', 'Odd lane', 'Even lane']

const table = (title: string, labels: readonly string[], rows: readonly Cell[][]): FileTable => ({
  title,
  columns: labels.map((label) => ({
    label,
    width: words.includes(label) ? 26 : Math.max(11, label.length + 3),
  })),
  rows,
})

const pinsIn = ({ kind, pins }: Box): Cell => (kind === 'pending' || kind === 'out' ? null : pins)

function noteOn({ isSubstitute, forName, boxes }: Row): Cell {
  const gamesThatAre = (kind: Box['kind'], what: string): string | false => {
    const games = boxes.flatMap((box, game) => (box.kind === kind ? game + 1 : []))
    return games.length > 0 && `${what} in game ${games.join(', ')}`
  }
  const notes = [
    isSubstitute && (forName ? `substitute for ${forName}` : 'substitute'),
    gamesThatAre('absent', 'absent'),
    gamesThatAre('partial', 'missed frames'),
    gamesThatAre('bowling', 'unfinished'),
  ]
  return notes.filter(Boolean).join('; ') || null
}

/** A week as the sheets of a workbook. */
export function weekTables({
  plan,
  teams,
  standings,
  matches,
  bowlers,
  highs,
  schedule,
}: WeekView): FileTable[] {
  const games = Array.from({ length: plan.rules.games }, (_, game) => `Game ${game + 1}`)
  const eachSide = (rowsOf: (side: SideResult, lane: number, opponent: string) => Cell[][]): Cell[][] =>
    matches.flatMap(({ lane, sides }) =>
      sides.flatMap((side, index) => rowsOf(side, lane + index, sides[1 - index]?.team.name ?? 'Bye')),
    )
  const teamName = (teamId: number | null): string =>
    teams.find(({ id }) => id === teamId)?.name ?? 'Substitutes'

  return [
    table(
      'Standings',
      ['Place', 'Team', 'Won', 'Lost', 'Unearned', 'Scratch pins', 'Pins with handicap'],
      standings.map((row) => [
        row.place,
        row.team.name,
        row.won,
        row.lost,
        row.unearned,
        row.pins,
        row.pinsWithHandicap,
      ]),
    ),
    table(
      'Results',
      ['Lane', 'Team', 'Opponent', ...games, 'Series', 'Won', 'Lost', 'Unearned', 'Note'],
      eachSide(({ team, columns, won, lost, unearned, forfeit }, lane, opponent) => [
        [
          lane,
          team.name,
          opponent,
          ...columns.map(({ isBegun, total }) => (isBegun ? total : null)),
          won,
          lost,
          unearned,
          forfeit ? 'forfeit' : null,
        ],
      ]),
    ),
    table(
      'Scores',
      [
        'Lane',
        'Team',
        'Position',
        'Bowler',
        'Average',
        'Handicap',
        ...games,
        'Series',
        'With handicap',
        'Note',
      ],
      eachSide(({ team, rows, columns }, lane) =>
        (columns.some(({ isBegun }) => isBegun) ? rows : []).map((row) => [
          lane,
          team.name,
          row.position,
          row.name,
          row.average,
          row.handicap,
          ...row.boxes.map(pinsIn),
          row.series,
          row.seriesWithHandicap,
          noteOn(row),
        ]),
      ),
    ),
    table(
      'Bowlers',
      [
        'Team',
        'Bowler',
        'Pins',
        'Games',
        'Average',
        'Next average',
        'Next handicap',
        'High game',
        'High series',
      ],
      [...teams.map(({ id }) => id), null].flatMap((teamId) =>
        bowlers
          .filter((each) => each.teamId === teamId)
          .map((each) => [
            teamName(teamId),
            each.name,
            each.pins,
            each.games,
            each.average,
            each.nextAverage,
            each.nextHandicap,
            each.highGame,
            each.highSeries,
          ]),
      ),
    ),
    table(
      'Highs',
      ['List', 'Name', 'Score'],
      highs.flatMap(({ title, holders }) => holders.map(({ name, score }) => [title, name, score])),
    ),
    table(
      'Schedule',
      ['Week', 'Date', 'Lane', 'Odd lane', 'Even lane', 'Note'],
      schedule.flatMap(({ number, day, pairs, isPositionRound }) =>
        pairs.map(({ lane, teams: [odd, even] }) => [
          number,
          { day },
          lane,
          odd?.name ?? null,
          even?.name ?? (odd ? 'Bye' : null),
          isPositionRound ? 'position round' : null,
        ]),
      ),
    ),
  ]
}
