import { sum, sumOf } from '../../../shared/lists'
import type { Currency } from '../../../shared/money'
import { endOfBusinessDay, type CentreClock } from '../../../shared/time'
import type { Store } from '../../store'
import { readBill, readPriceList, unpaidBills, visitNameIds, type Bill, type Unpaid } from '../billing'
import { merged, salesOfVisit, takenBack } from '../ledger'
import { readSettings } from '../settings'
import { discountsOn, paymentsIn, type DiscountLine, type PaymentLine } from './lists'
import { heldOver, moneyOn, salesBy, type DayMoney, type HeldLine, type SalesLine } from './money'
import { playOn, type Play } from './play'
import { lastClose, sealOf, type DayClose, type DayRange } from './rows'

const figureNames = [
  'visits',
  'games',
  'laneHours',
  'shoes',
  // These four count what open lanes have run up as well, until the day is closed.
  'billedCents',
  'discountedCents',
  'taxCents',
  'unpaidCents',
  // The rest are the ledger's alone. Sales are without tax.
  'salesCents',
  'salesTaxCents',
  'owedCents',
  'heldCents',
  'cashCents',
  'cardCents',
  'otherCents',
  'takingsCents',
  'giftCents',
  'voidedCents',
  'refundedCents',
  'paidInCents',
  'paidOutCents',
] as const

export type Figures = Record<(typeof figureNames)[number], number>

export interface DayFigures extends Figures {
  readonly day: string
  readonly close: DayClose | null
}

type Amounts = Pick<SalesLine, 'quantity' | 'discountCents' | 'netCents' | 'taxCents'>

export interface Report extends DayRange, Pick<Play, 'byHour'> {
  /** Null in a centre that had not begun to charge. */
  readonly currency: Currency | null
  /** The last day is closed and has ended. */
  readonly isOver: boolean
  readonly totals: Figures
  /** Those on which anything happened. */
  readonly days: readonly DayFigures[]
  readonly departments: readonly (Amounts & Pick<SalesLine, 'department'>)[]
  readonly items: readonly (Amounts & Pick<SalesLine, 'department' | 'label' | 'kind'>)[]
  readonly taxes: readonly (Amounts & Pick<SalesLine, 'taxRate'>)[]
  readonly held: readonly HeldLine[]
  /** What is still to be done. Both are empty for a closed day that is over. */
  readonly openLanes: readonly {
    readonly lane: number
    readonly party: string | null
    readonly visitId: number
  }[]
  /** Bills with money due either way, from earlier days too. */
  readonly unsettled: readonly Unpaid[]
  /** For a single day. */
  readonly discounted: readonly DiscountLine[]
  /** Every payment of a single day. For a longer range, only the voids. */
  readonly payments: readonly PaymentLine[]
}

export const daysIn = (store: Store, range: DayRange): string[] =>
  store
    .all<{ day: string }>(
      `SELECT DISTINCT businessDay AS day FROM visits WHERE businessDay BETWEEN @from AND @to
       UNION SELECT DISTINCT businessDay FROM ledgerEntries WHERE businessDay BETWEEN @from AND @to
       UNION SELECT businessDay FROM dayCloses WHERE businessDay BETWEEN @from AND @to ORDER BY day`,
      { from: range.from, to: range.to },
    )
    .map(({ day }) => day)

/** That of the last entry up to a day, so that a later change of currency leaves the day as it was. */
export const currencyOn = (store: Store, day: string): Currency | null =>
  store.get<Currency>(
    'SELECT currency, decimals FROM ledgerEntries WHERE businessDay <= ? ORDER BY businessDay DESC, id DESC LIMIT 1',
    day,
  ) ?? null

const closedBillsDue = (store: Store, day: string): number =>
  store.get<{ cents: number | null }>(
    `SELECT sum(max(dueCents, 0)) AS cents FROM visits JOIN billStates ON visitId = visits.id
     WHERE businessDay = ? AND isFinal AND dueCents <> 0`,
    day,
  )?.cents ?? 0

function readDay(
  store: Store,
  centre: CentreClock,
  day: string,
  nowMs: number,
  openBills: readonly Bill[],
  money: DayMoney,
) {
  const [close, seal] = [lastClose(store, day), sealOf(store, day)]
  const play: Play = seal
    ? { ...seal, byHour: JSON.parse(seal.byHour) as number[] }
    : playOn(store, centre, day, close ? Math.min(nowMs, endOfBusinessDay(centre, day)) : nowMs)
  const { sums, sales, held } = money
  const open = openBills.filter(({ businessDay }) => businessDay === day)
  const toCome = close
    ? []
    : open.flatMap(({ visitId, items }) => merged([...items, ...salesOfVisit(store, visitId).map(takenBack)]))
  const billed = [...sales, ...toCome]
  const openDue = ({ visitId, dueCents, paidCents }: Bill): number =>
    Math.max(
      0,
      close
        ? sumOf(salesOfVisit(store, visitId), (sale) => sale.netCents + sale.taxCents) - paidCents
        : dueCents,
    )
  const figures: DayFigures = {
    ...{ day, close, ...sums, visits: play.visits, games: play.games },
    laneHours: sum(play.byHour),
    shoes: sumOf(billed, ({ kind, quantity }) => (kind === 'shoes' ? quantity : 0)),
    billedCents: sumOf(billed, ({ netCents, taxCents }) => netCents + taxCents),
    discountedCents: sumOf(billed, ({ discountCents }) => discountCents),
    taxCents: sumOf(billed, ({ taxCents }) => taxCents),
    unpaidCents: seal?.unpaidCents ?? closedBillsDue(store, day) + sumOf(open, openDue),
    salesCents: sumOf(sales, ({ netCents }) => netCents),
    salesTaxCents: sumOf(sales, ({ taxCents }) => taxCents),
    heldCents: sumOf(held, ({ cents }) => cents),
    takingsCents: sums.cashCents + sums.cardCents + sums.otherCents,
  }
  return { figures, byHour: play.byHour, sales }
}

function readDays(store: Store, { from, to }: DayRange, nowMs: number, read: typeof moneyOn) {
  const centre = readSettings(store)
  const openLanes = store.all<Report['openLanes'][number]>(
    `SELECT lane, text AS party, visitId FROM stays JOIN squads ON squads.id = squadId
     JOIN visits ON visits.id = visitId LEFT JOIN names ON names.id = coalesce(teamNameId, ${visitNameIds})
     WHERE toMs IS NULL AND businessDay <= ? ORDER BY lane`,
    to,
  )
  const openBills = [...new Set(openLanes.map(({ visitId }) => visitId))].flatMap(
    (visitId) => readBill(store, centre, visitId, nowMs) ?? [],
  )
  const days = daysIn(store, { from, to }).map((day) =>
    readDay(store, centre, day, nowMs, openBills, read(store, day)),
  )
  const totals = Object.fromEntries(
    figureNames.map((name) => [name, sumOf(days, ({ figures }) => figures[name])]),
  ) as Figures
  const byHour = Array.from({ length: 24 }, (_, hour) => sumOf(days, (day) => day.byHour[hour] ?? 0))
  return { openLanes, openBills, days, totals, byHour }
}

/** The part of a day's report that reads nothing of any other day. */
export const figuresOn = (store: Store, day: string, nowMs: number): Pick<Report, 'totals' | 'byHour'> =>
  readDays(store, { from: day, to: day }, nowMs, moneyOn)

/** Bowling counts toward the day its visit began, and money toward the day it went into the ledger. */
export function readReport(store: Store, { from, to }: DayRange, nowMs: number, read = moneyOn): Report {
  const isOver =
    sealOf(store, to) !== undefined ||
    (lastClose(store, to) !== null && nowMs >= endOfBusinessDay(readSettings(store), to))
  const { openLanes, openBills, days, totals, byHour } = readDays(store, { from, to }, nowMs, read)
  const sales = days.flatMap((day) => day.sales)
  const house = isOver ? null : readPriceList(store)
  const hasEntries = store.get('SELECT 1 FROM ledgerEntries WHERE businessDay BETWEEN ? AND ?', from, to)
  const unsettled = (): Unpaid[] =>
    [...unpaidBills(store, to, 200), ...openBills.filter(({ dueCents }) => dueCents !== 0)]
      .map(({ visitId, party, businessDay, dueCents }) => ({ visitId, party, businessDay, dueCents }))
      .sort((a, b) => a.visitId - b.visitId)
  return {
    from,
    to,
    isOver,
    currency:
      house && !hasEntries ? { currency: house.currency, decimals: house.decimals } : currencyOn(store, to),
    totals,
    days: days.map(({ figures }) => figures),
    byHour,
    departments: salesBy(sales, 'department'),
    items: salesBy(sales, 'department', 'label', 'kind'),
    taxes: salesBy(sales, 'taxRate'),
    held: heldOver(store, from, to),
    openLanes: isOver ? [] : openLanes,
    unsettled: isOver ? [] : unsettled(),
    discounted: from === to ? discountsOn(store, from) : [],
    payments: paymentsIn(store, { from, to }, from === to ? 'all' : 'voids'),
  }
}
