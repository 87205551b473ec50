// The one place that knows which call shows which figure. When a call is reshaped, change this and never a fixture.
import { readFileSync } from 'node:fs'

const pick = (from, keys) => from && Object.fromEntries(keys.split(' ').map((key) => [key, from[key]]))
const pickEach = (list, keys) => list.map((each) => pick(each, keys))

async function inTurn(list, read) {
  const all = []
  for (const each of list) all.push(await read(each))
  return all
}

const line = (view) => ({
  ...pick(view, 'id name regularId format state presence handicap bumpers corrected total'),
  marks: view.frames
    .map(({ boxes }) => boxes.map((box) => (box?.split ? `(${box.mark})` : (box?.mark ?? ''))).join(''))
    .join(' '),
  running: view.frames.map(({ total }) => total).join(' '),
})

const visit = (view) => ({
  ...pick(view, 'id party format scoring plannedGames businessDay fromMs toMs'),
  squads: view.squads.map(({ lanes, games }) => ({
    lanes,
    games: games.map(({ lines }) => lines.map(line)),
  })),
  series: pickEach(view.series, 'name total average strikes spares'),
  corrections: view.corrections.length,
})

const lane = ({ tile, sheet, lastEntry, canRedo }) => ({
  lane: tile.lane,
  play: pick(tile.play, 'visitId party headCount gameNumber frameNumber sinceMs'),
  time: pick(tile.time, 'minutes leftMs'),
  outage: tile.outage?.reason ?? null,
  up: pick(sheet?.up ?? null, 'name frame position standing'),
  totals: sheet?.squads.flatMap(({ lines }) => lines.map(({ total }) => total)) ?? null,
  lastEntry,
  canRedo,
})

const bill = (view) =>
  view && {
    ...pick(view, 'visitId basis subtotalCents discountedCents taxCents totalCents paidCents dueCents'),
    currency: view.rates.currency,
    items: pickEach(view.items, 'label quantity unitCents amountCents'),
    payments: pickEach(view.payments, 'method amountCents atMs voidReason'),
  }

const dayFigures =
  'visits games laneHours shoes billedCents discountedCents taxCents unpaidCents cashCents cardCents otherCents takingsCents voidedCents'

const report = (view) => ({
  totals: pick(view.totals, dayFigures),
  days: view.days.map((day) => ({
    ...pick(day, `day ${dayFigures}`),
    close: pick(day.close, 'atMs floatCents countedCents cashCents takingsCents'),
  })),
  unsettled: pickEach(view.unsettled, 'visitId dueCents'),
})

const side = (view) => ({
  team: view.team.name,
  ...pick(view, 'forfeit won lost unearned pins pinsWithHandicap'),
  rows: view.rows.map((row) => ({
    ...pick(row, 'name isSubstitute average handicap series seriesWithHandicap'),
    games: row.boxes.map((box) => `${box.kind} ${box.pins}`),
  })),
})

const week = (view) => ({
  ...pick(view.week, 'number day isPositionRound isComplete'),
  matches: view.matches.map(({ lane, sides }) => ({ lane, sides: sides.map(side) })),
  standings: view.standings.map((row) => ({
    team: row.team.name,
    ...pick(row, 'place won lost pins pinsWithHandicap'),
  })),
  bowlers: pickEach(view.bowlers, 'name pins games average nextAverage nextHandicap highGame highSeries'),
})

/** What a desk shows. `call` gives a call's value, with any file to save going to a CSV that it names. */
export async function readShown(call, { from, to, visitCount, bookingDays }) {
  const { laneCount, ...settings } = await call('settings.get')
  const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1)
  const csv = async (of) => readFileSync(await call('day.export', { of, from, to }), 'utf8')
  const { regulars } = await call('regulars.list', {})
  const { leagues } = await call('leagues.list')
  const { medium } = await call('lounge.highScores')
  return {
    centre: [{ laneCount, ...pick(settings, 'centreName address format paper cutOverHour') }],
    lanes: (await call('floor.lanes', numbers(laneCount))).map(lane),
    waiting: pickEach(await call('floor.waiting'), 'name headCount sinceMs'),
    visits: await inTurn(numbers(visitCount), async (visitId) =>
      visit(await call('lanes.visit', { visitId })),
    ),
    history: pickEach(
      (await call('history.page', {})).entries,
      'visitId businessDay minuteOfDay names games high',
    ),
    imports: pickEach(await call('exchange.imports'), 'fileName state imported duplicates rejected'),
    bills: await inTurn(numbers(visitCount), async (visitId) =>
      bill(await call('billing.bill', { visitId })),
    ),
    reports: [report(await call('day.report', { from, to }))],
    daysExport: (await csv('days')).trim().split('\r\n'),
    paymentsExport: (await csv('payments')).trim().split('\r\n'),
    bookings: await inTurn(bookingDays, async (day) =>
      pickEach(
        (await call('bookings.day', { day })).bookings,
        'id name kind status phone note headCount lanes startMinute minutes fromMs visitId',
      ),
    ),
    regulars: await inTurn(regulars, async ({ id }) =>
      pick(
        await call('regulars.report', { regularId: id }),
        'id name games average highGame highSeries strikes spares splits firstDay lastDay lastMerged',
      ),
    ),
    leagueWeeks: (
      await inTurn(leagues, async ({ id: leagueId }) =>
        inTurn((await call('leagues.week', { leagueId })).schedule, async ({ id: weekId }) =>
          week(await call('leagues.week', { leagueId, weekId })),
        ),
      )
    ).flat(),
    staff: pickEach((await call('accounts.get')).members, 'username role'),
    managersRecord: pickEach(await call('accounts.activity'), 'id atMs by approvedBy'),
    highScores: pickEach(medium, 'name total atMs'),
    players: pickEach(await call('lounge.players', { search: '' }), 'username wins losses draws'),
  }
}

/** The lanes after each of three undos on every lane, and then after as many redos. It changes the history. */
export async function readUndoing(call, answer, busyLanes) {
  return inTurn(['undo', 'undo', 'undo', 'redo', 'redo', 'redo', 'redo'], async (step) => {
    for (const each of busyLanes) await answer(`lanes.${step}`, { lane: each })
    return (await call('floor.lanes', busyLanes)).map(lane).map((view) => pick(view, 'lane totals up'))
  })
}
