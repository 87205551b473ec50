import { call, type OutputOf } from '../../client.svelte'
import { till } from '../../parts/billing/till.svelte'
import { preview, type Version } from '../preview/previewing.svelte'

export type LaneCodes = OutputOf<'consoles.codes'>

export interface Slip {
  readonly visitId: number
  readonly codes: LaneCodes
  readonly shape: 'roll' | 'portrait'
}

/** None while consoles are off, or once the party has left. */
export async function codesOf(visitId: number): Promise<LaneCodes> {
  const answer = await call('consoles.codes', { visitId })
  return answer.ok ? answer.value : []
}

export function slipVersions(visitId: number, codes: LaneCodes): Version[] {
  const shapes = till.rates?.hasRoll ? (['roll', 'portrait'] as const) : (['portrait', 'roll'] as const)
  return (codes.length > 0 ? shapes : []).map((shape) => ({
    kind: 'Slip',
    title: `Slip ${visitId}`,
    label: shape === 'roll' ? 'Console slip, 80 mm roll' : 'Console slip',
    printer: (shape === 'roll' && till.rates?.hasRoll && till.rates.receiptPrinter) || undefined,
    data: { visitId, codes, shape } satisfies Slip,
  }))
}

export function printSlip(visitId: Promise<number | undefined>): void {
  preview.open(visitId.then(async (id) => (id ? slipVersions(id, await codesOf(id)) : [])))
}
