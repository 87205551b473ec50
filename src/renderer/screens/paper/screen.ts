import Pencil from '@lucide/svelte/icons/pencil'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Paper',
  icon: Pencil,
  order: 25,
  component: { load: () => import('./Paper.svelte') },
} satisfies ScreenEntry
