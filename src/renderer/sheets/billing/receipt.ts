import type { Bill } from '../../../main/features/billing'
import { till } from '../../parts/billing/till.svelte'
import { preview } from '../preview/previewing.svelte'

export interface Receipt {
  readonly bill: Bill
  readonly shape: 'roll' | 'portrait'
}

const shapeNames = { portrait: 'Full page', roll: '80 mm roll' } as const

export function printReceipt(bill: Bill): void {
  const shapes = till.rates?.hasRoll ? (['roll', 'portrait'] as const) : (['portrait', 'roll'] as const)
  preview.open(
    shapes.map((shape) => ({
      kind: 'Receipt',
      title: `Receipt ${bill.visitId}`,
      label: shapeNames[shape],
      data: { bill, shape } satisfies Receipt,
    })),
  )
}
