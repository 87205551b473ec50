import CalendarClock from '@lucide/svelte/icons/calendar-clock'
import FileInput from '@lucide/svelte/icons/file-input'
import Gamepad from '@lucide/svelte/icons/gamepad-2'
import HistoryIcon from '@lucide/svelte/icons/history'
import LayoutGrid from '@lucide/svelte/icons/layout-grid'
import Pencil from '@lucide/svelte/icons/pencil'
import Receipt from '@lucide/svelte/icons/receipt'
import Settings from '@lucide/svelte/icons/settings'
import Store from '@lucide/svelte/icons/store'
import Trophy from '@lucide/svelte/icons/trophy'
import Users from '@lucide/svelte/icons/users'
import type { Component } from 'svelte'
import { centre } from '../../centre.svelte'
import type { ScreenId, ScreenParams } from '../../navigation.svelte'
import { till } from '../../parts/billing/till.svelte'
import History from '../../screens/history/History.svelte'
import Lanes from '../../screens/lanes/Lanes.svelte'

type ScreenComponent<Id extends ScreenId> =
  Component<{ params: ScreenParams<Id> }> | Component<Record<string, never>>

/** A screen that keys lead to is given as `component`. `load` keeps any other out of start-up. */
type Entry<Id extends ScreenId> = {
  readonly title: string
  readonly icon: Component<{ size?: number | string }>
  /** The screen whose place in the side bar it shares. */
  readonly within?: ScreenId
} & ({ readonly component: ScreenComponent<Id> } | { load(): Promise<{ default: ScreenComponent<Id> }> })

/** In the order of the side bar. */
const table: { readonly [Id in ScreenId]: Entry<Id> } = {
  lanes: { title: 'Lanes', icon: LayoutGrid, component: Lanes },
  bookings: {
    title: 'Bookings',
    icon: CalendarClock,
    load: () => import('../../screens/bookings/Bookings.svelte'),
  },
  paper: { title: 'Paper', icon: Pencil, load: () => import('../../screens/paper/Paper.svelte') },
  history: { title: 'History', icon: HistoryIcon, component: History },
  regulars: { title: 'Bowlers', icon: Users, load: () => import('../../screens/regulars/Regulars.svelte') },
  leagues: { title: 'Leagues', icon: Trophy, load: () => import('../../screens/leagues/Leagues.svelte') },
  tournaments: {
    title: 'Tournaments',
    icon: Trophy,
    within: 'leagues',
    load: () => import('../../screens/tournaments/Tournaments.svelte'),
  },
  day: { title: 'Day', icon: Receipt, load: () => import('../../screens/day/Day.svelte') },
  till: { title: 'Till', icon: Store, load: () => import('../../screens/till/Till.svelte') },
  lounge: { title: 'Lounge', icon: Gamepad, load: () => import('../../screens/lounge/LoungeScreen.svelte') },
  import: { title: 'Import', icon: FileInput, load: () => import('../../screens/import/Import.svelte') },
  settings: {
    title: 'Settings',
    icon: Settings,
    load: () => import('../../screens/settings/Settings.svelte'),
  },
}

const screens = Object.entries(table)
  .filter(([, { within }]) => !within)
  .map(([id, { title, icon }]) => ({
    id: id as ScreenId,
    title,
    icon,
  }))

export const placeOf = (id: ScreenId): ScreenId => table[id].within ?? id

export const optional = screens.filter(({ id }) => id !== 'lanes' && id !== 'settings')

/** One that is put away leaves the side bar. A link to it, as from a visit to its bill, still works. */
export const screensInUse = (): typeof screens =>
  screens
    .filter(({ id }) => id !== 'till' || till.rates)
    .filter((screen) => !optional.includes(screen) || !centre.putAwayScreens.includes(screen.id))

type AnyScreen = Component<{ params: ScreenParams<ScreenId> }>

/** `navigation.go` has already matched the params to the screen. */
export function loadScreen(id: ScreenId): AnyScreen | Promise<AnyScreen> {
  const entry = table[id]
  return 'load' in entry
    ? entry.load().then((loaded) => loaded.default as AnyScreen)
    : (entry.component as AnyScreen)
}
