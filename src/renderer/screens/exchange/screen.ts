import FileInput from '@lucide/svelte/icons/file-input'
import type { ScreenEntry } from '../../navigation.svelte'

export default {
  title: 'Import',
  icon: FileInput,
  order: 90,
  component: { load: () => import('./Import.svelte') },
} satisfies ScreenEntry
