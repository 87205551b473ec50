import CalendarClock from '@lucide/svelte/icons/calendar-clock'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Bookings',
  icon: CalendarClock,
  order: 20,
  component: { load: () => import('./Bookings.svelte') },
} satisfies ScreenEntry
