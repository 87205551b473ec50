import { capitalised } from '../../../../shared/wording'
import { groupBy, sumOf } from '../../../../shared/lists'
import type { BracketRound } from '../../../ipc'
import type { Hosted } from '../hosts'
import { byName, centsOf, type Entrant, type Heat, type SideResult } from '../results'
import { amount, figuresOf, type Column, type Figures } from './table'

export const bracketDrawn = (rounds: SideResult['brackets'][number]): BracketRound[] =>
  rounds.map((heats, game) => ({
    title: `Game ${game + 1}`,
    matches: heats.map(({ sides, winners }) =>
      sides.map((side) => ({
        name: side?.entrant.name ?? '',
        score: side?.score ?? undefined,
        isWinner: side !== null && winners?.includes(side.entrant) === true,
      })),
    ),
  }))

/** Each entrant, with how they stand. */
export function sideFigures(
  { title, event, brackets, pots, purse }: SideResult,
  withMoney: boolean,
): Figures {
  type Row = (typeof event.entries)[number]
  const won = ({ entrant }: Row): number =>
    centsOf(
      purse.items.filter(({ payee }) => payee.regularId === entrant.regularId),
      'prize',
    )
  const scoreIn = ({ sides }: Heat, entrant: Entrant) =>
    sides.find((side) => side?.entrant === entrant)?.score ?? null

  const tally = (entrants: readonly Entrant[]): ((row: Row) => number) => {
    const counts = new Map<Entrant, number>()
    for (const entrant of entrants) counts.set(entrant, (counts.get(entrant) ?? 0) + 1)
    return ({ entrant }) => counts.get(entrant) ?? 0
  }
  const placed = tally(brackets.length > 0 ? event.draw.flat() : [])
  const through = (game: number) =>
    tally(brackets.flatMap((rounds) => rounds[game]?.flatMap(({ winners }) => winners ?? []) ?? []))
  const ofBrackets: Column<Row>[] = [
    ['Entered', ({ count }) => count, 'number'],
    ['Placed', placed, 'number'],
    ...['In game 2', 'In the final', 'Won'].map((label, game): Column<Row> => {
      const count = through(game)
      return [label, (row) => count(row) || null, 'number']
    }),
  ]
  const ofPots = pots.map((heat, game): Column<Row> => [
    `Game ${game + 1}`,
    ({ entrant }) => scoreIn(heat, entrant),
    'number',
  ])
  const highIn = ({ entrant }: Row): string =>
    pots.flatMap(({ winners }, game) => (winners?.includes(entrant) ? game + 1 : [])).join(', ')

  const rows = event.entries.toSorted((a, b) => byName.compare(a.entrant.name, b.entrant.name))
  return figuresOf(title, rows, ({ entrant }) => ({ key: `${entrant.regularId}` }), [
    ['Bowler', ({ entrant }) => entrant.name],
    ...(event.kind === 'pot' ? [...ofPots, ['High in game', highIn, 'number'] as const] : ofBrackets),
    withMoney && event.feeCents > 0 && ['Prizes', (row) => amount(won(row)), 'number'],
  ])
}

/** Everyone's account. */
export const accountFigures = ({ accounts }: Hosted): Figures =>
  figuresOf('Accounts', accounts, ({ key }) => ({ key }), [
    ['Name', ({ name }) => name],
    ['Fees', ({ feeCents }) => amount(feeCents), 'number'],
    ['Paid in', ({ paidInCents }) => amount(paidInCents), 'number'],
    ['Prizes', ({ prizeCents }) => amount(prizeCents), 'number'],
    ['Refunds', ({ refundCents }) => amount(refundCents), 'number'],
    ['Paid out', ({ paidOutCents }) => amount(paidOutCents), 'number'],
    ['To collect', ({ dueCents }) => amount(Math.max(0, dueCents)), 'number'],
    ['To pay', ({ dueCents }) => amount(Math.max(0, -dueCents)), 'number'],
  ])

/** Each payment through the till, the latest first. */
export function paymentFigures({ payments }: Hosted): Figures {
  const atTheTill = payments.filter(({ kind }) => kind !== 'share').reverse()
  const entries = groupBy(atTheTill, ({ ledgerEntryId }) => ledgerEntryId)
  const kinds = { fee: 'Fees in', prize: 'Prizes out', refund: 'Refunds out', share: '' }
  return figuresOf('Payments', [...entries], ([id]) => ({ key: `${id}` }), [
    ['Name', ([, parts]) => (parts.length > 1 ? `${parts.length} together` : (parts[0]?.name ?? ''))],
    ['What', ([, parts]) => kinds[parts[0]?.kind ?? 'fee']],
    ['Amount', ([, parts]) => ({ cents: sumOf(parts, ({ cents }) => cents) }), 'number'],
  ])
}

const reasonsOf = ({ reasons, paidInCents, feeCents }: Hosted['accounts'][number]): string =>
  capitalised([...reasons, ...(paidInCents > feeCents ? ['paid in more than is owed'] : [])].join('; '))

/** Those who get something, or who have. */
export function payoutFigures({ accounts }: Hosted): Figures {
  const rows = accounts
    .filter(
      ({ prizeCents, refundCents, dueCents, paidOutCents }) =>
        prizeCents + refundCents + paidOutCents > 0 || dueCents < 0,
    )
    .sort((a, b) => b.prizeCents - a.prizeCents)
  return figuresOf('Payout', rows, ({ key }) => ({ key }), [
    ['Name', ({ name }) => name],
    ['For', reasonsOf],
    ['Prizes', ({ prizeCents }) => amount(prizeCents), 'number'],
    [
      'Refunds',
      ({ refundCents, paidInCents, feeCents }) => amount(refundCents + Math.max(0, paidInCents - feeCents)),
      'number',
    ],
    rows.some(({ feeCents, paidInCents }) => feeCents > paidInCents) && [
      'Unpaid fees',
      ({ feeCents, paidInCents }) => amount(Math.max(0, feeCents - paidInCents)),
      'number',
    ],
    rows.some(({ paidOutCents }) => paidOutCents > 0) && [
      'Paid',
      ({ paidOutCents }) => amount(paidOutCents),
      'number',
    ],
    ['To pay', ({ dueCents }) => amount(-dueCents), 'number'],
  ])
}

/** Where each contest's fees go. Every row adds up. */
export function statementFigures({ tournament, outcome, sides, accounts }: Hosted): Figures {
  const paidForNothing = accounts.flatMap((payee) => {
    const cents = payee.paidInCents - payee.feeCents
    return cents > 0 ? (['fee', 'refund'] as const).map((kind) => ({ payee, kind, cents })) : []
  })
  const withdrawn = { items: paidForNothing, organiserCents: 0, undecidedCents: 0 }
  const contests = [
    ...(tournament && outcome ? [{ title: 'Tournament', purse: outcome.purse }] : []),
    ...sides,
    ...(paidForNothing.length > 0 ? [{ title: 'Paid and withdrawn', purse: withdrawn }] : []),
  ]
  const rows = contests.map(({ title, purse }) => ({ title, purses: [purse] }))
  if (rows.length > 1) rows.push({ title: 'In all', purses: contests.map(({ purse }) => purse) })
  const total = (
    label: string,
    cents: (purse: SideResult['purse']) => number,
  ): Column<(typeof rows)[number]> => [label, ({ purses }) => ({ cents: sumOf(purses, cents) }), 'number']
  return figuresOf('Statement', rows, ({ title }) => ({ key: title }), [
    ['Contest', ({ title }) => title],
    total('Fees', ({ items }) => centsOf(items, 'fee')),
    total('Prizes', ({ items }) => centsOf(items, 'prize')),
    total('Refunds', ({ items }) => centsOf(items, 'refund')),
    total('Organiser', ({ organiserCents }) => organiserCents),
    contests.some(({ purse }) => purse.undecidedCents > 0) &&
      total('Still to be won', ({ undecidedCents }) => undecidedCents),
  ])
}
