import type { Component } from 'svelte'
import type { PanelId } from '../../navigation.svelte'
import AccountsPanel from './accounts/AccountsPanel.svelte'
import BackupsPanel from './BackupsPanel.svelte'
import CentrePanel from './CentrePanel.svelte'
import ConsolesPanel from './consoles/ConsolesPanel.svelte'
import DemoPanel from './DemoPanel.svelte'
import InUsePanel from './InUsePanel.svelte'
import OverheadPanel from './OverheadPanel.svelte'
import PrintingPanel from './PrintingPanel.svelte'
import RatesPanel from './rates/RatesPanel.svelte'

/** In the order that Settings lists them. */
export const panels: Readonly<Record<PanelId, { readonly title: string; readonly component: Component }>> = {
  centre: { title: 'Centre', component: CentrePanel },
  'in-use': { title: 'What you use', component: InUsePanel },
  printing: { title: 'Printing', component: PrintingPanel },
  rates: { title: 'Rates', component: RatesPanel },
  overhead: { title: 'Overhead screen', component: OverheadPanel },
  consoles: { title: 'Lane consoles', component: ConsolesPanel },
  accounts: { title: 'Accounts', component: AccountsPanel },
  backups: { title: 'Backups', component: BackupsPanel },
  demo: { title: 'Demo centre', component: DemoPanel },
}
