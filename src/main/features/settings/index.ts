// The centre's name, lanes, clock and paper.
import { z } from 'zod'
import { maxLanes } from '../../../shared/limits'
import { businessDayOf, isTimeZone } from '../../../shared/time'
import { anyoneAtDesk, command, event, manager, query, refuse, type Services } from '../../ipc'
import { formatIds, formats } from '../../scoring'
import { actionKind, preference, type Store } from '../../store'

const laneCountMessage = `The number of lanes is from 1 to ${maxLanes}.`

const fields = {
  centreName: z
    .string()
    .trim()
    .min(1, 'The centre needs a name.')
    .max(60, 'A name is at most 60 characters.'),
  address: z.string().trim().max(120, 'The address is at most 120 characters.'),
  laneCount: z.int(laneCountMessage).min(1, laneCountMessage).max(maxLanes, laneCountMessage),
  format: z.enum(formatIds),
  /** How a party keeps score unless the attendant says otherwise. */
  scoring: z.enum(['live', 'console', 'paper']),
  paper: z.enum(['letter', 'a4']),
  printer: z.string().max(200).nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  cutOverHour: z.int().min(0).max(11),
  timeZone: z.string().refine(isTimeZone, 'Choose a time zone from the list.'),
  /** What the house does not use. It is only out of sight: whatever is stored of it stays. */
  putAwayScreens: z.array(z.string().max(30)).max(30),
  putAwayFormats: z.array(z.enum(formatIds)).max(formatIds.length),
}

export type CentreSettings = z.output<z.ZodObject<typeof fields>>

const defaults: Omit<CentreSettings, 'timeZone'> = {
  centreName: 'Bowling centre',
  address: '',
  laneCount: 12,
  format: 'tenpin',
  scoring: 'live',
  paper: 'letter',
  printer: null,
  theme: 'system',
  cutOverHour: 4,
  putAwayScreens: [],
  putAwayFormats: [],
}

const changeKind = actionKind('settings', { role: 'manager', describe: () => 'changed the settings' })

/** The desk redraws whatever picture is chosen as a small PNG, so no page or phone is sent anything else. */
const pngUrl = z
  .string()
  .max(700_000, 'That picture is too large for a logo.')
  .regex(/^data:image\/png;base64,iVBORw0KGgo[A-Za-z0-9+/]*={0,2}$/, 'A logo is stored as a PNG picture.')

const someFields = z.object(fields).partial()

/** For work that has only the store. */
export function readSettings(store: Store): CentreSettings {
  return settingsIn(store).get()
}

function settingsIn(store: Store) {
  const saved = preference(store, 'centre', someFields.optional())
  // Apart from the rest, since it is there before the centre is set up.
  const zone = preference(store, 'timeZone', z.string())
  const get = store.remembering<void, CentreSettings>(() => ({
    ...defaults,
    ...saved.get(),
    timeZone: zone.get(),
  }))
  return { saved, zone, get }
}

export function createSettings({ store, journal, clock, session }: Services) {
  const { saved, zone, get } = settingsIn(store)
  const logo = preference(store, 'logo', z.string().nullable().default(null))
  const view = () => ({
    ...get(),
    logo: logo.get(),
    isSetUp: saved.get() !== undefined,
    isDemo: session.isDemo,
    formats: formatIds.map((id) => ({ id, name: formats[id].name, sheet: formats[id].sheet })),
  })

  function requireUnusedAbove(laneCount: number): void {
    const stranded = store.get<{ lane: number }>(
      'SELECT lane FROM stays WHERE toMs IS NULL AND lane > ?',
      laneCount,
    )
    if (stranded) refuse('lane-busy', `Lane ${stranded.lane} is in use. Close it before removing it.`)
    const held = store.get<{ lane: number; name: string; day: string }>(
      `SELECT lane, text AS name, businessDay AS day FROM holds JOIN bookings ON bookings.id = bookingId
       JOIN contacts ON contacts.id = contactId JOIN names ON names.id = nameId
       WHERE lane > ? AND holds.toMs > ? AND status = 'booked' ORDER BY holds.fromMs, lane LIMIT 1`,
      laneCount,
      clock.now(),
    )
    if (!held) return
    refuse(
      'lane-booked',
      `Lane ${held.lane} is booked for ${held.name} on ${held.day}. Move them before removing it.`,
    )
  }

  function save(patch: Partial<CentreSettings>): void {
    const { timeZone, ...next } = { ...get(), ...patch }
    if (next.laneCount < get().laneCount) requireUnusedAbove(next.laneCount)
    if (next.putAwayFormats.includes(next.format)) {
      refuse('usual-format', `${formats[next.format].name} is the usual format, so it cannot be put away.`)
    }
    journal.record(changeKind, () => {
      saved.set(next)
      zone.set(timeZone)
    })
  }

  const changed = event(['desk', 'overhead'], [saved, logo], view)

  return {
    get,
    save,

    /** A PNG as a data URL. */
    logo: logo.get,

    /** The day that an instant counts toward, as YYYY-MM-DD. Before the cut-over it is still yesterday. */
    businessDay: (atMs: number): string => businessDayOf(get(), atMs),
    today: (): string => businessDayOf(get(), clock.now()),

    requireLane(lane: number): void {
      if (lane > get().laneCount) refuse('no-such-lane', `There is no lane ${lane}.`)
    },

    calls: {
      get: query({ input: z.void(), access: { ...anyoneAtDesk, from: changed.to }, run: view }),
      save: command({ input: someFields, access: manager, run: save }),
      saveLogo: command({
        input: z.object({ logo: pngUrl.nullable() }),
        access: manager,
        run: (input) => journal.record(changeKind, () => logo.set(input.logo)),
      }),
    },
    events: { changed },
  }
}

export type Settings = ReturnType<typeof createSettings>
