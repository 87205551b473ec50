import Settings from '@lucide/svelte/icons/settings'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Settings',
  icon: Settings,
  order: 100,
  component: { load: () => import('./Settings.svelte') },
} satisfies ScreenEntry
