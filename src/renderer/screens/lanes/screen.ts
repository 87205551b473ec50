import LayoutGrid from '@lucide/svelte/icons/layout-grid'
import type { ScreenEntry } from '../../navigation.svelte'
import Lanes from './Lanes.svelte'

export default { title: 'Lanes', icon: LayoutGrid, order: 10, component: Lanes } satisfies ScreenEntry
