import type { Rates } from '../../../main/features/billing'

export type Item = Rates['extras'][number]

/** The sale being rung up. It outlasts a look at another screen. */
class Basket {
  items = $state<(Item & { quantity: number })[]>([])
  giftCards = $state<{ number: string; cents: number }[]>([])
  discount = $state('')

  get isEmpty(): boolean {
    return this.items.length + this.giftCards.length === 0
  }

  add(item: Item): void {
    const same = this.items.find(
      ({ label, unitCents, department }) =>
        label === item.label && unitCents === item.unitCents && department === item.department,
    )
    if (same) same.quantity++
    else this.items.push({ ...item, quantity: 1 })
  }

  takeOne(index: number): void {
    const line = this.items[index]
    if (line && --line.quantity === 0) this.items.splice(index, 1)
    this.#clearIfEmpty()
  }

  takeCard(index: number): void {
    this.giftCards.splice(index, 1)
    this.#clearIfEmpty()
  }

  /** So that one customer's discount is not left for the next. */
  #clearIfEmpty(): void {
    if (this.isEmpty) this.clear()
  }

  clear(): void {
    ;[this.items, this.giftCards, this.discount] = [[], [], '']
  }
}

export const basket = new Basket()
