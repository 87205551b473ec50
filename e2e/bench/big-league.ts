const [teamCount, teamSize, weekCount] = [48, 6, 36]

/** The largest that a league can be. */
export const bigLeague = (name: string, firstDay: string, firstLane = 1) => ({
  ...{ name, firstDay, startMinute: 19 * 60, minutes: 195, weekCount, firstLane },
  rules: { teamSize },
  teams: Array.from({ length: teamCount }, (_, team) => ({
    name: `Team ${team + 1}`,
    bowlers: Array.from({ length: teamSize }, (_, place) => ({
      name: `${name} ${team + 1}-${place + 1}`,
      enteringAverage: 160,
    })),
  })),
})

/** Types every card of a week. It uses nothing from outside itself, so that it can be sent to the page. */
export async function typeWeek(answer, leagueId: number, weekId: number) {
  async function call(name, input) {
    const { ok, value, message } = await answer(name, input)
    if (!ok) throw new Error(message)
    return value
  }
  let seed = weekId
  const score = () => 110 + ((seed = (seed * 48271) % 2147483647) % 110)
  for (const match of (await call('leagues.week', { leagueId, weekId })).matches) {
    const sides = match.sides.map(({ team, rows }) => ({
      teamId: team.id,
      rows: rows.map(({ position, memberId }) => ({
        position,
        memberId,
        games: [score(), score(), score()],
      })),
    }))
    await call('leagues.saveCard', { matchId: match.id, sides })
  }
}
