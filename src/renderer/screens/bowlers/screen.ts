import Users from '@lucide/svelte/icons/users'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Bowlers',
  icon: Users,
  order: 40,
  component: { load: () => import('./Bowlers.svelte') },
} satisfies ScreenEntry
