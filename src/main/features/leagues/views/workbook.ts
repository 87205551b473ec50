import type { Cell, FileTable } from '../../../spreadsheets'
import { isOwnScore, type Box, type Row, type SideResult, type Standing } from '../season'
import type { FinalAverage } from './season-end'
import type { WeekView } from './week'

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

function noteOn({ isSubstitute, forName, boxes, isPreBowled, countsAsVacancy, handicapByHand }: Row): Cell {
  const gamesThatAre = (kind: Box['kind'], what: string): string | false => {
    const games = boxes.flatMap((box, game) => (box.kind === kind ? game + 1 : []))
    return games.length > 0 && `${what} in game ${games.join(', ')}`
  }
  const notes = [
    isSubstitute && (forName ? `substitute for ${forName}` : 'substitute'),
    gamesThatAre('absent', 'absent'),
    gamesThatAre('partial', 'missed frames'),
    gamesThatAre('bowling', 'unfinished'),
    isPreBowled && 'bowled ahead',
    countsAsVacancy && 'counts as a vacancy',
    handicapByHand && `handicap set by hand: ${handicapByHand.reason}`,
  ]
  return notes.filter(Boolean).join('; ') || null
}

const standingsTable = (title: string, standings: readonly Standing[]): FileTable =>
  table(
    title,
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
  )

function noteOnTeam({ forfeit, forfeitedGames, pointsByHand }: SideResult): Cell {
  const notes = [
    forfeit
      ? 'forfeit'
      : forfeitedGames.length > 0 && `forfeit of game ${forfeitedGames.map((game) => game + 1).join(', ')}`,
    pointsByHand && `points set by hand: ${pointsByHand.reason}`,
  ]
  return notes.filter(Boolean).join('; ') || null
}

export const finalAveragesTable = (bowlers: readonly FinalAverage[]): FileTable =>
  table(
    'Season averages',
    ['Bowler', 'Card number', 'Team', 'Division', 'Pins', 'Games', 'Average', 'High game', 'High series'],
    bowlers.map((each) => [
      each.name,
      each.cardNumber || null,
      each.team,
      each.division,
      each.pins,
      each.games,
      each.average,
      each.highGame,
      each.highSeries,
    ]),
  )

/** A week as the sheets of a workbook. */
export function weekTables({
  plan,
  teams,
  standings,
  parts,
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
    standingsTable('Standings', standings),
    table(
      'Results',
      ['Lane', 'Team', 'Opponent', ...games, 'Series', 'Won', 'Lost', 'Unearned', 'Note'],
      eachSide((side, lane, opponent) => [
        [
          lane,
          side.team.name,
          opponent,
          ...side.columns.map(({ isBegun, total }) => (isBegun ? total : null)),
          side.won,
          side.lost,
          side.unearned,
          noteOnTeam(side),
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
        (columns.some(({ isBegun }) => isBegun) || rows.some(({ boxes }) => boxes.some(isOwnScore))
          ? rows
          : []
        ).map((row) => [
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
      schedule.flatMap(({ number, day, pairs, kind }) =>
        pairs.map(({ lane, movedTo, teams: [odd, even] }) => [
          number,
          { day: movedTo ?? day },
          lane,
          odd?.name ?? null,
          even?.name ?? (odd ? 'Bye' : null),
          kind === 'position' ? 'position round' : kind === 'roll-off' ? kind : movedTo && 'postponed',
        ]),
      ),
    ),
    ...parts.map((part) => standingsTable(part.title, part.standings)),
  ]
}
