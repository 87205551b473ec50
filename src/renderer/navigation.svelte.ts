import { createContext } from 'svelte'
import type { TileBooking } from '../main/features/floor'
import { beforeLeaving } from './ui/forms/unsaved'

export type PanelId =
  'centre' | 'in-use' | 'printing' | 'rates' | 'overhead' | 'consoles' | 'accounts' | 'backups' | 'demo'

type None = Record<string, never>

/** Every screen, and what it may be opened with. `pages/desk/screens.ts` says what draws each. */
interface Screens {
  /** `lane` is selected. `opens` shows Open a lane, and `checkIn` does so for a booking. */
  lanes: { lane?: number; opens?: true; checkIn?: TileBooking }
  bookings: None
  /** The sheet to type up. */
  paper: { visitId?: number; lineId?: number }
  /** Opens a visit, or lists the games of the regular who has this `name`. */
  history: { visitId?: number; regularId?: number; name?: string }
  /** Shows a regular, or makes one of a guest, given a game of theirs. */
  regulars: { regularId?: number; guest?: { name: string; lineId: number } }
  /** Opens the week that the booking is for. */
  leagues: { bookingId?: number }
  tournaments: { tournamentId?: number }
  /** Opens that visit's bill. */
  day: { visitId?: number }
  till: None
  lounge: None
  import: None
  settings: { panel?: PanelId }
}

export type ScreenId = keyof Screens
export type ScreenParams<Id extends ScreenId> = Readonly<Screens[Id]>

/** The screens that a house may put away, for Settings to list. */
export const [optionalScreens, setOptionalScreens] =
  createContext<readonly { id: ScreenId; title: string }[]>()

interface Place {
  readonly id: ScreenId
  readonly params: ScreenParams<ScreenId>
}

let current = $state.raw<Place>({ id: 'lanes', params: {} })

export const navigation = {
  get current() {
    return current
  },
  /** It asks first, if that would drop something typed. */
  go<Id extends ScreenId>(id: Id, params?: ScreenParams<Id>): void {
    beforeLeaving(() => (current = { id, params: params ?? {} }))
  },
}
