import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { sumOf } from '../../../shared/lists'
import { formatMoney } from '../../../shared/money'
import { attendant, command, refuse, type Caller } from '../../ipc'
import { tender, type Fund } from '../ledger'
import type { Context } from './context'
import type { Hosted } from './hosts'
import { ofHost } from './inputs'
import type { Account } from './results'
import { eventPaymentsTable, type PaymentRow } from './rows'

const source = 'event'

const fundOf = ({ host, name }: Pick<Hosted, 'host' | 'name'>): Fund => ({
  kind: 'event',
  key: host,
  name,
})

/** What is left for the organiser to take, once everything is decided and everyone is square. */
export const shareToMove = ({
  accounts,
  undecidedCents,
  organiserCents,
  movedCents,
  outcome,
}: Hosted): number =>
  undecidedCents === 0 && outcome?.finishers !== null && accounts.every(({ dueCents }) => dueCents === 0)
    ? organiserCents - movedCents
    : 0

/** Fees in, and refunds and prizes out, through one fund in the till's ledger. */
export function createMoney({ ledger, hosts, unjournalled, ask, currency }: Context) {
  function note(
    { host }: Hosted,
    ledgerEntryId: number,
    kind: PaymentRow['kind'],
    cents: number,
    account?: Account,
  ): void {
    const { regularId = null, teamEntryId = null } = account ?? {}
    if (cents !== 0)
      unjournalled.insert(eventPaymentsTable, { host, kind, cents, regularId, teamEntryId, ledgerEntryId })
  }

  /** A late refund or a void can need what has gone to sales. That goes back to the fund first. */
  function putShareBack(caller: Caller, { payments }: Hosted): void {
    for (const { kind, ledgerEntryId } of payments) {
      if (kind === 'share') ledger.reverse(caller, ledgerEntryId, 'The organiser’s share has changed')
    }
  }

  return {
    /** For a payment that was recorded by mistake. What it settled is due again. */
    voidPayment: command({
      input: ofHost.extend({ ledgerEntryId: id }),
      access: attendant,
      run({ host, ledgerEntryId }, caller) {
        const hosted = hosts.get(host)
        const parts = hosted.payments.filter(
          (each) => each.ledgerEntryId === ledgerEntryId && each.kind !== 'share',
        )
        const { kind, name } = parts[0] ?? refuse('not-found', 'That payment is void already.')
        const amount = formatMoney(
          sumOf(parts, ({ cents }) => cents),
          currency(),
        )
        const who = parts.length > 1 ? `${parts.length} together` : name
        ask({
          code: 'needs-review',
          message: `This voids ${amount} ${kind === 'fee' ? 'from' : 'to'} ${who}. What it settled is due again.`,
        })
        putShareBack(caller, hosted)
        ledger.reverse(caller, ledgerEntryId, `${hosted.name}: recorded by mistake`, 'void')
      },
    }),

    /**
     * Squares these accounts, which must all be due the same way, with one payment. A prize pays an unpaid fee first.
     * When that leaves everyone square and nothing undecided, the organiser's share becomes a sale.
     */
    settle: command({
      input: ofHost.extend({
        keys: z.array(z.string()).max(3000),
        dueCents: z.int(),
        tender: tender.default({}),
      }),
      access: attendant,
      run({ host, keys, dueCents, tender }, caller) {
        const hosted = hosts.get(host)
        const fund = fundOf(hosted)
        const chosen = new Set(keys)
        const accounts = hosted.accounts.filter(({ key }) => chosen.has(key))
        if (
          sumOf(accounts, (account) => account.dueCents) !== dueCents ||
          accounts.some((account) => account.dueCents * dueCents <= 0)
        ) {
          refuse('changed', 'What is due has changed. Look again before any money moves.')
        }
        if (hosted.movedCents > hosted.organiserCents) putShareBack(caller, hosted)

        const prizeOf = (account: Account): number =>
          Math.max(0, Math.min(-account.dueCents, account.prizeCents - account.prizesPaidCents))
        const parts: Record<'fee' | 'prize' | 'refund', (account: Account) => number> = {
          fee: (account) => Math.max(0, account.dueCents),
          prize: prizeOf,
          refund: (account) => Math.max(0, -account.dueCents) - prizeOf(account),
        }
        for (const kind of ['fee', 'prize', 'refund'] as const) {
          const cents = sumOf(accounts, parts[kind])
          if (cents === 0) continue
          const money = {
            source,
            tender,
            fund,
            cents,
            held: [{ fund, cents }],
            note: `${hosted.name}: ${kind}s`,
          } as const
          const post = { fee: ledger.take, prize: ledger.payOut, refund: ledger.refund }[kind]
          const ledgerEntryId = post(caller, money)
          for (const account of accounts) note(hosted, ledgerEntryId, kind, parts[kind](account), account)
        }

        const cents = shareToMove(hosts.get(host))
        if (cents > 0)
          note(
            hosted,
            ledger.moveToSales(caller, { source, fund, label: hosted.name, cents }),
            'share',
            cents,
          )
        else if (accounts.length === 0) refuse('nothing-due', 'Nothing is due.')
      },
    }),
  }
}
