import { testDesk } from '../../desk.testing'

/** `Ann 150` is a bowler with an entering average, `Ann` one without, and null a vacancy. */
export function person(text) {
  if (text === null || typeof text === 'object') return text
  const [name, average] = text.split(' ')
  return { name, enteringAverage: average ? Number(average) : null }
}

export const twoTeams = { Owls: ['Ann 150', 'Bob 170'], Foxes: ['Cy 160', 'Di 180'] }

/** A desk with one league, whose first night is the desk's today. */
export async function testLeague({ teams = twoTeams, substitutes = ['Sue 140'], rules = {}, ...plan } = {}) {
  const desk = testDesk()
  const leagueId = await desk.call('leagues.create', {
    name: 'Friday Doubles',
    firstDay: '2026-03-06',
    startMinute: 19 * 60,
    minutes: 150,
    weekCount: 4,
    firstLane: 1,
    rules: { teamSize: 2, games: 2, ...rules },
    teams: Object.entries(teams).map(([name, team]) =>
      Array.isArray(team)
        ? { name, bowlers: team.map(person) }
        : { name, ...team, bowlers: team.bowlers.map(person) },
    ),
    substitutes: substitutes.map(person),
    ...plan,
  })

  /** What the change asks to have confirmed, or null once it is made. */
  async function review(name, input) {
    const answer = await desk.answer(name, input)
    if (answer.question)
      return {
        points: [],
        handicaps: [],
        places: [],
        lanes: [],
        reopened: [],
        warnings: [],
        ...answer.question.detail,
      }
    if (!answer.ok) throw new Error(`${name} was refused: ${answer.message}`)
    return null
  }

  async function week(number = 1) {
    const { schedule } = await desk.call('leagues.week', { leagueId })
    return desk.call('leagues.week', { leagueId, weekId: schedule.find((each) => each.number === number).id })
  }

  const matchOf = async (number, team) =>
    (await week(number)).matches.find(({ sides }) => sides.some((side) => side.team.name === team))

  /**
   * Saves a card. A team is `'forfeit'`, or `{ rows, ...more }`, or its rows in order as `Ann 150 A .`, where a dot is a game
   * still to come. A leading `+` shares the place of the row above, and null is a vacancy.
   */
  async function card(number, typed, confirmed = false) {
    const { id: matchId } = await matchOf(number, Object.keys(typed)[0])
    const { sides, members, match } = await desk.call('leagues.card', { matchId })
    const filled = sides.map((side, index) => {
      const given = typed[match.sides[index].team.name]
      if (given === 'forfeit') return { ...side, forfeit: true }
      const { rows, ...more } = Array.isArray(given) ? { rows: given } : (given ?? {})
      if (!rows) return { ...side, ...more }
      let position = 0
      return {
        ...more,
        teamId: side.teamId,
        rows: rows.flatMap((row) => {
          if (!row?.startsWith('+')) position++
          if (row === null) return []
          const [name, ...boxes] = row.replace('+', '').split(' ')
          const games = boxes.map((box) => (box === 'A' ? 'absent' : box === '.' ? null : Number(box)))
          return { position, memberId: members.find((member) => member.name === name).id, games }
        }),
      }
    })
    return review('leagues.saveCard', { matchId, sides: filled, confirmed })
  }

  return {
    ...desk,
    leagueId,
    review,
    week,
    matchOf,
    card,
    side: async (number, team) => (await matchOf(number, team)).sides.find((side) => side.team.name === team),
    bowler: async (number, name) => (await week(number)).bowlers.find((each) => each.name === name),

    async start(number = 1, scoring = 'live') {
      const view = await week(number)
      const pairs = view.matches.map(({ id, lane, canStart }) => ({ matchId: id, lane, teamIds: canStart }))
      await desk.call('leagues.start', {
        weekId: view.week.id,
        scoring,
        pairs: pairs.filter(({ teamIds }) => teamIds.length),
      })
    },

    /** Changes one team's roster. */
    async saveTeam(name, bowlers, confirmed = false) {
      const { teams } = await desk.call('leagues.week', { leagueId })
      const team = teams.find((each) => each.name === name)
      return review('leagues.saveTeam', {
        ...team,
        leagueId,
        teamId: team.id,
        bowlers: bowlers.map(person),
        confirmed,
      })
    },

    setKind: async (number, kind) =>
      desk.call('leagues.setWeekKind', { weekId: (await week(number)).week.id, kind }),
    pairs: async (number) =>
      (await week(number)).week.pairs.map(({ teams }) => teams.map(({ name }) => name).join(' v ')),
    waitDays: (days) => desk.wait(days * 24 * 60),

    async update(changes, confirmed = false) {
      const { plan } = await week((await desk.call('leagues.week', { leagueId })).week.number)
      return review('leagues.update', {
        ...plan,
        ...changes,
        rules: { ...plan.rules, ...changes.rules },
        leagueId,
        confirmed,
      })
    },
  }
}
