import HistoryIcon from '@lucide/svelte/icons/history'
import type { ScreenEntry } from '../../navigation.svelte'
import History from './History.svelte'

export default { title: 'History', icon: HistoryIcon, order: 30, component: History } satisfies ScreenEntry
