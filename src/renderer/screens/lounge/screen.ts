import Gamepad from '@lucide/svelte/icons/gamepad-2'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Lounge',
  icon: Gamepad,
  order: 80,
  component: { load: () => import('./LoungeScreen.svelte') },
} satisfies ScreenEntry
