<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import KeyCard from '../../parts/key-card/KeyCard.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  function print(): void {
    onclose()
    preview.open({ kind: 'Keys', title: 'Key card', data: null })
  }

  onPrintKey(print, 'dialog')
</script>

<Dialog title="Keys" {onclose} widthRem={68}>
  <KeyCard columns={3} />
  {#snippet actions()}<Button icon={Printer} key="Ctrl P" onclick={print}>Print this card</Button>{/snippet}
</Dialog>
