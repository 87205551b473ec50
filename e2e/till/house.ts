import { setUp } from '../attendant'
import { atTheKeyboard } from '../friday/keyboard'

export const day = '2026-03-06'
export const price = {
  game: 550,
  junior: 400,
  shoes: 400,
  special: 1300,
  birthday: 9500,
  cola: 275,
  pizza: 1400,
}

/** Starts the desk at noon, with a price list. */
export async function openForBusiness(desk, rates = {}) {
  await desk.setClock(`${day}T12:00`)
  await desk.start()
  await setUp(desk)
  const allWeek = { weekdays: [0, 1, 2, 3, 4, 5, 6], fromMinute: 0, toMinute: 0 }
  const items = [{ label: 'Pizza', quantity: 2 }]
  await desk.call('billing.saveRates', {
    ...{
      currency: 'USD',
      gameCents: price.game,
      hourCents: 3600,
      shoeCents: price.shoes,
      taxPercent: 8,
      hasRoll: true,
    },
    extras: [{ label: 'Pizza', unitCents: price.pizza, department: 'Food', taxPercent: 4 }],
    groups: [{ name: 'Junior', gameCents: price.junior }],
    packages: [
      { name: 'Birthday', per: 'lane', priceCents: price.birthday, minutes: 90, shoes: 6, items, ...allWeek },
    ],
    ...rates,
  })
  const click = (name, within = desk.page) => within.getByRole('button', { name }).last().click()
  const choose = (label, text) =>
    desk.page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: text })
  return { ...atTheKeyboard(desk), page: desk.page, click, choose }
}
