<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import { counted } from '../../../shared/wording'
  import { call, on, type InputOf } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import Progress from './Progress.svelte'

  type Order = InputOf<'exchange.export'>

  let {
    filter,
    label = 'Export',
    disabled = false,
  }: { filter: Order['filter']; label?: string; disabled?: boolean } = $props()

  const kinds: [Order['kind'], string][] = [
    ['xlsx', 'Excel workbook'],
    ['csv', 'CSV'],
    ['json', 'JSON'],
  ]
  const abouts: Record<Order['kind'], string> = {
    xlsx: 'A row for each game, with its marks frame by frame.',
    csv: 'A row for each game, with the count of each ball. Any spreadsheet opens it.',
    json: 'Every ball in full, for other programs.',
  }

  let isOpen = $state(false)
  let kind = $state<Order['kind']>('xlsx')
  let share = $state<number | null>(null)

  async function save(): Promise<{ ok: false; message: string } | void> {
    const stopListening = on('exchange.progress', (shares) => (share = shares.export))
    const answer = await call('exchange.export', { filter, kind })
    stopListening()
    share = null
    if (!answer.ok) return answer.code === 'cancelled' ? undefined : answer
    if (answer.value)
      toasts.tell(`Exported ${counted(answer.value.exported, 'game')} to ${answer.value.path}`)
  }

  function close(): void {
    if (share !== null) void call('exchange.cancel', { activity: 'export' })
    isOpen = false
  }
</script>

<Button icon={Download} {disabled} onclick={() => (isOpen = true)}>{label}</Button>

{#if isOpen}
  <Dialog title="Export games" accept="Save" onaccept={save} onclose={close}>
    <Choice label="Kind of file" options={kinds} bind:value={kind} />
    <p class="muted">{abouts[kind]} It imports back with nothing lost from a game.</p>
    {#if share !== null}<Progress label="Exporting" {share} />{/if}
  </Dialog>
{/if}
