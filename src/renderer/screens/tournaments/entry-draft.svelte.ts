import type { FormatId } from '../../../main/scoring'
import { fold } from '../../../shared/names'
import { call, type InputOf, type OutputOf } from '../../client.svelte'
import { readEntries } from './entry-list'

type Found = OutputOf<'tournaments.lookUp'>[number]

/** A pasted list, and the regulars that its names have been matched to. */
export class EntryDraft {
  text = $state('')
  /** By name, which of several namesakes is meant. */
  chosen = $state<Record<string, number>>({})
  #found = $state.raw(new Map<string, Found>())
  readonly #listed = $derived(readEntries(this.text))

  /** A regular who is listed with no average brings their recent one. */
  readonly entries = $derived(
    this.#listed.map((entry) => ({
      ...entry,
      bowlers: entry.bowlers.map(({ name, average }) => {
        const regulars = this.#found.get(fold(name)) ?? []
        const regular =
          regulars.length === 1 ? regulars[0] : regulars.find(({ id }) => id === this.chosen[fold(name)])
        return { name, regulars, regularId: regular?.id, average: average ?? regular?.average ?? null }
      }),
    })),
  )

  async lookUp(format: FormatId): Promise<void> {
    const { text } = this
    const names = this.#listed.flatMap(({ bowlers }) => bowlers.map(({ name }) => name))
    const answer = await call('tournaments.lookUp', { names, format })
    if (answer.ok && text === this.text)
      this.#found = new Map(names.map((name, at) => [fold(name), answer.value[at] ?? []]))
  }

  /** It looks once more, in case Enter came before the last look-up. */
  async input(format: FormatId): Promise<InputOf<'tournaments.enter'>['entries']> {
    await this.lookUp(format)
    return this.entries.map(({ bowlers, ...entry }) => ({
      ...entry,
      bowlers: bowlers.map(({ name, regularId, average }) => ({ name, regularId, average })),
    }))
  }
}
