import { counted } from '../../../shared/wording'
import { centre } from '../../centre.svelte'
import { attempt, call, on, type InputOf, type OutputOf } from '../../client.svelte'
import { toasts } from '../../ui/toasts.svelte'

export type Preview = OutputOf<'exchange.preview'>
type Choices = InputOf<'exchange.preview'>
export type SheetChoice = NonNullable<Choices['sheets']>[number]

/** A game or a rejected row, as the preview lists it. */
export type Mendable = Pick<Preview['games'][number], 'row' | 'worksheet'> &
  Partial<Preview['games'][number] & Preview['rejected'][number]>

const maxFileBytes = 256 * 1024 * 1024

export async function undoImport(importId: number): Promise<void> {
  const answer = await attempt('exchange.undoImport', { importId })
  if (answer.ok && answer.value.kept > 0)
    toasts.tell(
      `Undone, apart from ${counted(answer.value.kept, 'game')} that another imported file has too.`,
    )
}

/** The file being imported. It lives outside the screen, so that an import goes on while balls are keyed in. */
class Draft {
  fileName = $state<string | null>(null)
  choices = $state.raw<Choices>({ format: 'tenpin' })
  /** For each name in the file, the regular that the user has said it is. */
  regulars = $state<Record<string, number | null>>({})
  preview = $state.raw<Preview | null>(null)
  mending = $state.raw<Mendable | null>(null)
  failure = $state<string | null>(null)
  activity = $state<'reading' | 'importing' | null>(null)
  share = $state(0)
  #round = 0

  async choose(): Promise<void> {
    const answer = await attempt('exchange.chooseFile')
    if (answer.ok && answer.value) await this.#open(answer.value.name)
  }

  async drop(file: File): Promise<void> {
    if (file.size > maxFileBytes) return void toasts.warn(`${file.name} is larger than the limit of 256 MB.`)
    const content = await file.arrayBuffer().catch(() => null)
    if (!content) return void toasts.warn(`${file.name} could not be read. Drop a file, not a folder.`)
    const answer = await attempt('exchange.dropFile', { name: file.name, bytes: new Uint8Array(content) })
    if (answer.ok) await this.#open(file.name)
  }

  #open(fileName: string): Promise<void> {
    this.fileName = fileName
    this.preview = null
    this.regulars = {}
    this.choices = { format: centre.format }
    return this.change({})
  }

  /** Changes how the file is read, and reads it again. */
  async change(patch: Partial<Choices>): Promise<void> {
    this.choices = { ...this.choices, ...patch }
    const round = this.#begin('reading')
    const answer = await call('exchange.preview', this.choices)
    if (round !== this.#round) return
    this.activity = null
    if (!answer.ok) return void (this.failure = answer.message)
    this.preview = answer.value
    for (const { name, earlierId } of answer.value.matches)
      if (earlierId && !(name in this.regulars)) this.regulars[name] = earlierId
  }

  changeSheet(index: number, patch: SheetChoice): Promise<void> {
    const sheets = this.preview?.sheets.map((_, at) => ({
      ...this.choices.sheets?.[at],
      ...(at === index && patch),
    }))
    return this.change({ sheets })
  }

  mend(
    { row, worksheet, group }: Mendable,
    { bowler, date, isLeftOut }: Pick<SheetChoice, 'bowler' | 'date'> & { isLeftOut: boolean },
  ): Promise<void> {
    const index =
      this.preview?.sheets.findIndex(({ name, obstacle }) => (worksheet ? name === worksheet : !obstacle)) ??
      0
    const mend = { row, group, isLeftOut, ...(bowler && { bowler }), ...(date && { date }) }
    return this.changeSheet(index, { mends: [...(this.choices.sheets?.[index]?.mends ?? []), mend] })
  }

  #begin(activity: 'reading' | 'importing'): number {
    this.activity = activity
    this.failure = null
    this.share = 0
    return ++this.#round
  }

  get canImport(): boolean {
    return !this.activity && !this.failure && (this.preview?.counts.imported ?? 0) > 0
  }

  async import(): Promise<void> {
    if (!this.canImport) return
    const regulars = (this.preview?.matches ?? []).flatMap(({ name }) => {
      const regularId = this.regulars[name]
      return typeof regularId === 'number' ? [{ name, regularId }] : []
    })
    this.#begin('importing')
    const answer = await call('exchange.import', { ...this.choices, regulars })
    this.activity = null
    if (!answer.ok) {
      if (answer.code === 'cancelled') toasts.tell('The import was cancelled. Nothing was added.')
      else toasts.warn(`Nothing was imported. ${answer.message}`)
      return
    }
    const { imported, importId } = answer.value
    const undo = importId === null ? undefined : { label: 'Undo', run: () => undoImport(importId) }
    toasts.tell(`Imported ${counted(imported, 'game')} from ${this.fileName}.`, undo)
    this.cancel()
  }

  /** Stops an import that is under way, or else puts the file away. */
  cancel(): void {
    if (this.activity === 'importing') return void call('exchange.cancel', { activity: 'import' })
    this.#round++
    this.fileName = this.preview = this.mending = this.failure = this.activity = null
    void call('exchange.closeFile')
  }
}

export const draft = new Draft()

on('exchange.progress', (shares) => (draft.share = shares.import))
