import type { Component, ComponentProps } from 'svelte'
import type { Paper, Stationery } from './paper'

/** Every kind of sheet. Each is loaded when it is first shown. */
const sheets = {
  Score: () => import('./scores/ScoreSheet.svelte'),
  Game: () => import('./scores/GameSheet.svelte'),
  GameList: () => import('./scores/GameListSheet.svelte'),
  Regular: () => import('./regulars/RegularSheet.svelte'),
  Certificate: () => import('./regulars/CertificateSheet.svelte'),
  Honours: () => import('./regulars/HonoursSheet.svelte'),
  Booking: () => import('./bookings/BookingSheet.svelte'),
  DayPlan: () => import('./bookings/DayPlanSheet.svelte'),
  Bill: () => import('./billing/BillSheet.svelte'),
  Receipt: () => import('./billing/ReceiptSheet.svelte'),
  Day: () => import('./billing/DaySheet.svelte'),
  League: () => import('./leagues/LeagueSheet.svelte'),
  LeagueAverages: () => import('./leagues/AveragesSheet.svelte'),
  LeagueBowler: () => import('./leagues/BowlerSheet.svelte'),
  LeagueMoney: () => import('./leagues/MoneySheet.svelte'),
  LaneLog: () => import('./lane-log/LaneLogSheet.svelte'),
  Slip: () => import('./consoles/SlipSheet.svelte'),
  Event: () => import('./events/EventSheet.svelte'),
  Keys: () => import('./desk/KeysSheet.svelte'),
  TestPage: () => import('./desk/TestPageSheet.svelte'),
}

type SheetKind = keyof typeof sheets
type DataOf<Kind extends SheetKind> = ComponentProps<
  Awaited<ReturnType<(typeof sheets)[Kind]>>['default']
>['data']

/** A kind of sheet, with the `data` that its component takes. */
export type Content = {
  [Kind in SheetKind]: {
    readonly kind: Kind
    readonly title: string
    readonly data: DataOf<Kind>
    /** In place of the centre's own. */
    readonly printer?: string
  }
}[SheetKind]

/** Plain data, so the print window can draw exactly what the preview showed. */
export type SheetDocument = Content & { readonly paper: Stationery }

type AnySheet = Component<{ data: unknown; paper: Paper }>

/** `Content` has already matched the data to the sheet. */
export const loadSheet = async (kind: SheetKind): Promise<AnySheet> =>
  (await sheets[kind]()).default as AnySheet
