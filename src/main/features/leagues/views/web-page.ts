import { pointsText } from '../../../../shared/competition/points'
import { longDay } from '../../../../shared/time'
import type { Shell } from '../../../ipc'
import { saveText } from '../../../spreadsheets'
import type { Standing } from '../season'
import type { WeekView } from './week'

interface Centre {
  readonly centreName: string
  readonly isDemo: boolean
}

type Cell = string | number | null

const escaped = (text: Cell): string =>
  `${text ?? ''}`.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

/** `words` is how many columns, from the left, are not figures. */
function table(caption: string, labels: readonly string[], rows: readonly Cell[][], words = 1): string {
  const cells = (tag: string, row: readonly Cell[]): string =>
    row
      .map((cell, index) => `<${tag}${index < words ? ' class="words"' : ''}>${escaped(cell)}</${tag}>`)
      .join('')
  return `<div class="table"><table><caption>${escaped(caption)}</caption><thead><tr>${cells('th', labels)}</tr></thead>
<tbody>${rows.map((row) => `<tr>${cells('td', row)}</tr>`).join('\n')}</tbody></table></div>`
}

const section = (title: string, tables: readonly string[], layout = 'wide'): string =>
  tables.length === 0
    ? ''
    : `<section><h2>${escaped(title)}</h2><div class="${layout}">${tables.join('\n')}</div></section>`

const style = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; }
body { max-width: 60rem; margin: 0 auto; padding: 1rem; font: 16px/1.4 system-ui, sans-serif; }
h1 { margin: 0; overflow-wrap: anywhere; }
h2 { margin: 1.75rem 0 0.25rem; border-bottom: 2px solid; font-size: 1.2rem; }
p { margin: 0.25rem 0; }
.table { overflow-x: auto; }
.cards, .small { display: grid; gap: 0 1.5rem; align-items: start; }
.cards { grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); }
.small { grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr)); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
caption { padding: 0.75rem 0.5rem 0.1rem; font-weight: 700; text-align: left; }
th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid var(--line); text-align: right; }
th { font-size: 0.8rem; }
tbody tr:nth-child(odd) { background: var(--soft); }
.words { text-align: left; }
.cards th, .cards td { padding-inline: 0.35rem; }
.cards th:not(.words) { width: 2.5rem; }
.cards caption { padding-inline: 0.35rem; }
footer { margin-top: 2rem; font-size: 0.85rem; }`

function sectionsOf({
  plan: { rules },
  parts,
  standings,
  week,
  matches,
  next,
  highs,
  teams,
  bowlers,
}: WeekView): string[] {
  const ifHandicapped = <Item>(item: Item): Item[] => (rules.handicapped ? [item] : [])
  const standingsTable = (caption: string, rows: readonly Standing[]): string =>
    table(
      caption,
      ['Place', 'Team', 'Won', 'Lost', 'Unearned', 'Scratch pins', ...ifHandicapped('With handicap')],
      rows.map((row) => [
        row.place,
        row.team.name,
        ...[row.won, row.lost, row.unearned].map(pointsText),
        row.pins,
        ...ifHandicapped(row.pinsWithHandicap),
      ]),
      2,
    )
  const games = Array.from({ length: rules.games }, (_, game) => `${game + 1}`)
  const results = (week.hasBegun ? matches : []).map(({ lane, sides, day, isMoved, isComplete }) =>
    table(
      `Lanes ${lane}–${lane + 1}${isMoved ? `, moved to ${longDay(day)}` : ''}${isComplete ? '' : ' (not final)'}`,
      ['Team', ...games, 'Series', 'Won'],
      sides.map(({ team, columns, forfeit, forfeitedGames, pointsByHand, isDecided, won }) => [
        team.name,
        ...columns.map((column, game) =>
          forfeit || forfeitedGames.includes(game)
            ? 'forfeit'
            : column.won !== null && column.isBegun
              ? column.total
              : null,
        ),
        isDecided ? `${pointsText(won)}${pointsByHand ? ' (by hand)' : ''}` : null,
      ]),
    ),
  )
  const pairs = (next?.pairs ?? []).flatMap(({ lane, teams: [odd, even] }) =>
    odd ? [[`${lane}–${lane + 1}`, odd.name, even?.name ?? 'Bye']] : [],
  )
  const rosters = [...teams, { id: null, name: 'Substitutes' }].flatMap(({ id, name }) => {
    const own = bowlers.filter(({ teamId }) => teamId === id)
    const rows = own.map((each) => [
      each.name,
      each.nextAverage,
      ...ifHandicapped(each.nextHandicap),
      each.pins,
      each.games,
      each.highGame,
      each.highSeries,
    ])
    return own.length > 0
      ? table(
          name,
          ['Bowler', 'Avg', ...ifHandicapped('Hcp'), 'Pins', 'Games', 'High game', 'High series'],
          rows,
        )
      : []
  })
  return [
    section('Standings', [
      ...parts.toReversed().map((part) => standingsTable(part.title, part.standings)),
      ...(parts.length === 1 ? [] : [standingsTable('The season', standings)]),
    ]),
    section(`Results of week ${week.number}${rules.handicapped ? ', with handicap' : ''}`, results, 'cards'),
    section(
      `Week ${next?.number}`,
      next && pairs.length > 0 ? [table(longDay(next.day), ['Lanes', 'Team', 'Against'], pairs, 3)] : [],
    ),
    section(
      'Season highs',
      highs.map(({ title, holders }) =>
        table(
          title,
          ['Name', 'Score'],
          holders.map(({ name, score }) => [name, score]),
        ),
      ),
      'small',
    ),
    section('Averages', rosters, 'cards'),
  ]
}

/** The standings as one page that loads nothing and runs nothing. It holds names and scores, and nothing else about anyone. */
function webPageOf(view: WeekView, { centreName, isDemo }: Centre): string {
  const { plan, asOf, champions, openWeeks, rulesInBrief } = view
  const notes = [
    isDemo && 'Demo: made-up data',
    champions.length > 0 && `Champions: ${champions.join(', ')}`,
    openWeeks.length > 0 && `Not final: scores are still to come for week ${openWeeks.join(', ')}.`,
  ].filter((note) => note !== false)
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(plan.name)}: standings</title><style>${style}</style></head>
<body><header><h1>${escaped(plan.name)}</h1><p>${escaped([centreName, asOf].filter(Boolean).join(' · '))}</p>
${notes.map((note) => `<p><strong>${escaped(note)}</strong></p>`).join('')}</header>
<main>${sectionsOf(view).join('\n')}</main>
<footer>${escaped(rulesInBrief)}</footer></body></html>
`
}

/** Gives the path, or null if the user cancels. */
export const saveWebPage = (shell: Shell, view: WeekView, centre: Centre): Promise<string | null> =>
  saveText(
    shell,
    'Save the standings as a web page',
    `${view.plan.name} standings`,
    'html',
    webPageOf(view, centre),
  )
