import type { Bill } from '../../../main/features/billing'
import { attempt } from '../../client.svelte'
import { till } from '../../parts/billing/till.svelte'
import { preview, type Version } from '../preview/previewing.svelte'

export type Shape = 'roll' | 'portrait'

const shapeNames = { portrait: 'Full page', roll: '80 mm roll' } as const

/** A whole bill, or the payment with this entry's id. */
export function printReceipt(of: Bill | number): void {
  const shapes: Shape[] = till.rates?.hasRoll ? ['roll', 'portrait'] : ['portrait', 'roll']
  const about = (shape: Shape) => ({
    label: shapeNames[shape],
    printer: (shape === shapes[0] && till.rates?.receiptPrinter) || undefined,
  })
  if (typeof of !== 'number')
    return preview.open(
      shapes.map((shape) => ({
        kind: 'Bill',
        title: `Bill ${of.visitId}`,
        data: { bill: of, shape },
        ...about(shape),
      })),
    )
  preview.open(
    attempt('till.receipt', { entryId: of }).then((answer) =>
      shapes.flatMap((shape): Version[] =>
        answer.ok
          ? [
              {
                kind: 'Receipt',
                title: `Receipt ${of}`,
                data: { receipt: answer.value, shape },
                ...about(shape),
              },
            ]
          : [],
      ),
    ),
  )
}
