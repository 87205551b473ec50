import type { WeekView } from '../../../../main/features/leagues'

interface Listed {
  readonly name: string
  readonly enteringAverage: number | null
}

export interface TeamList {
  /** Null is a vacancy. */
  readonly teams: { readonly name: string; readonly bowlers: (Listed | null)[] }[]
  readonly substitutes: Listed[]
}

function bowlerIn(text: string): Listed | null {
  const [, name = text, average] = /^(.+?)\s+\(?(\d{2,3})\)?$/.exec(text) ?? []
  return /^vacan(t|cy)$/i.test(name) ? null : { name, enteringAverage: average ? Number(average) : null }
}

/** Reads a team a line, as `Owls: Ann Lee 150, Bob`, or as the row of a spreadsheet. */
export function readTeams(text: string): TeamList {
  const list: TeamList = { teams: [], substitutes: [] }
  for (const typed of text.split('\n').filter((line) => line.trim())) {
    const line = typed.trim().replace(/\t+(\d+)(?=\t|$)/g, ' $1')
    const [, label = '', names = line] = /^([^:\t]*)[:\t](.*)$/.exec(line) ?? []
    const bowlers = names
      .split(/[,;\t]/)
      .map((name) => name.trim())
      .filter(Boolean)
      .map(bowlerIn)
    const unnamed = (bowlers.length === 1 && bowlers[0]?.name) || `Team ${list.teams.length + 1}`
    if (/^sub(stitute)?s?$/i.test(label.trim()))
      list.substitutes.push(...bowlers.filter((bowler) => bowler !== null))
    else list.teams.push({ name: label.trim() || unnamed, bowlers })
  }
  return list
}

/** A league's teams as such a list, each bowler entering with the average that they have now. */
export function writeTeams({ teams, bowlers }: Pick<WeekView, 'teams' | 'bowlers'>): string {
  return [...teams, { id: null, name: 'Substitutes' }]
    .map(({ id, name }) => {
      const own = bowlers.filter(({ teamId }) => teamId === id)
      return `${name}: ${own.map((each) => `${each.name} ${each.average ?? each.enteringAverage ?? ''}`.trim()).join(', ')}`
    })
    .join('\n')
}
