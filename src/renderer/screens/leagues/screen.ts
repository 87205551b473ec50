import Trophy from '@lucide/svelte/icons/trophy'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Leagues',
  icon: Trophy,
  order: 50,
  component: { load: () => import('./Leagues.svelte') },
} satisfies ScreenEntry
