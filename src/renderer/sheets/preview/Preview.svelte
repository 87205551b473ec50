<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { call } from '../../client.svelte'
  import PaperField from '../../parts/fields/PaperField.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { keyName } from '../../ui/input/keys'
  import { loadSheet, type SheetDocument } from '../kinds'
  import { rollWidthMm, type PageSize } from '../paper'
  import { print, printWithDialog, savePdf } from './output'
  import type { Versions } from './previewing.svelte'

  let { loading, onclose }: { loading: Promise<Versions>; onclose: () => void } = $props()

  let versions = $state.raw<Versions>([])
  let chosen = $state(0)
  let size = $state(centre.paper)
  let copies = $state(1)
  let picked = $state<string | null>(null)
  let printers = $state.raw<readonly string[] | null>(null)
  let layout = $state.raw<{ size: PageSize; pageCount: number } | null>(null)
  let paneWidthPx = $state(0)

  const printer = $derived(picked ?? versions[chosen]?.printer ?? centre.printer ?? printers?.[0] ?? null)

  const listing = call('printing.printers').then((answer) => {
    printers = answer.ok ? answer.value : []
  })

  const sheet = $derived.by((): SheetDocument | null => {
    const version = versions[chosen]
    if (!version) return null
    const { centreName, address, logo, timeZone, isDemo } = centre
    return { ...version, paper: { size, centreName, address, logo, timeZone, isDemo } }
  })
  const isRoll = $derived(layout?.size.widthMm === rollWidthMm)
  const scale = $derived(layout ? Math.min(1, (paneWidthPx - 32) / ((layout.size.widthMm * 96) / 25.4)) : 1)

  $effect(() => {
    void loading.then((loaded) => (loaded.length > 0 ? (versions = loaded) : onclose()))
  })

  let markLaidOut = (): void => undefined
  const laidOut = new Promise<void>((resolve) => (markLaidOut = resolve))

  function onready(pageSize: PageSize, pageCount: number): void {
    layout = { size: pageSize, pageCount }
    markLaidOut()
  }

  async function useDialog(): Promise<void> {
    await laidOut
    if (sheet && layout) void printWithDialog(sheet, layout.size, copies)
    onclose()
  }

  async function printNow() {
    await Promise.all([laidOut, printer ?? listing])
    if (!printer)
      return { ok: false, message: 'This PC has no printer. Save the sheet as a PDF instead.' } as const
    if (sheet && layout) void print(sheet, layout.size, printer, copies)
    return { ok: true } as const
  }

  async function save(): Promise<void> {
    await laidOut
    if (sheet) void savePdf(sheet)
    onclose()
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (keyName(event) !== 'Ctrl S' || event.repeat) return
    event.preventDefault()
    void save()
  }
</script>

<svelte:window {onkeydowncapture} />

<Dialog title="Print preview" accept="Print" onaccept={printNow} {onclose} widthRem={70}>
  <div class="layout">
    <div class="stack" data-transient>
      {#if versions.length > 1}
        <Field label="Sheet">
          <select bind:value={chosen}>
            {#each versions as version, index (index)}
              <option value={index}>{'label' in version ? version.label : version.title}</option>
            {/each}
          </select>
        </Field>
      {/if}
      {#if !isRoll}<PaperField bind:value={size} />{/if}
      <Field
        label="Printer"
        hint={printers?.length === 0 ? 'This PC has no printer, but it can save a PDF.' : undefined}
      >
        <select bind:value={() => printer, (name) => (picked = name)} disabled={!printer}>
          {#each new Set([printer, ...(printers ?? [])]) as name (name)}<option value={name}>
              {name ?? 'None'}
            </option>{/each}
        </select>
      </Field>
      <Field label="Copies"><input type="number" min="1" max="99" required bind:value={copies} /></Field>
      <p class="muted">{layout ? counted(layout.pageCount, 'page') : ''}</p>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="pane" aria-label="Pages" tabindex="0" bind:clientWidth={paneWidthPx}>
      {#key sheet}
        {#if sheet}
          {#await loadSheet(sheet.kind) then Sheet}
            <div class="scaled" style:zoom={scale}>
              <Sheet data={sheet.data} paper={{ ...sheet.paper, onready }} />
            </div>
          {/await}
        {/if}
      {/key}
    </section>
  </div>
  {#snippet actions()}
    <Button icon={FileDown} key="Ctrl S" onclick={save}>Save as PDF</Button>
    <Button onclick={useDialog}>Use the print dialog…</Button>
  {/snippet}
</Dialog>

<style>
  .layout {
    display: grid;
    grid-template-columns: 13rem minmax(0, 1fr);
    gap: var(--space-4);
  }
  .pane {
    --page-gap: 16px;
    height: calc(100vh - 13rem);
    padding-top: 16px;
    overflow: hidden scroll;
    border-radius: var(--radius);
    background: var(--line);
  }
  .scaled {
    width: fit-content;
    margin: auto;
  }
</style>
