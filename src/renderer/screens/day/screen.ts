import Receipt from '@lucide/svelte/icons/receipt'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Day',
  icon: Receipt,
  order: 60,
  component: { load: () => import('./Day.svelte') },
} satisfies ScreenEntry
