<!-- @component What deleting or restoring games would do to a league. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'

  interface Props {
    title: string
    accept: string
    text: string
    onanswer: (isConfirmed: boolean) => void
  }

  let { title, accept, text, onanswer }: Props = $props()
</script>

<Dialog {title} {accept} widthRem={36} onaccept={() => onanswer(true)} onclose={() => onanswer(false)}>
  {#each text.split('\n') as line, index (index)}<p>{line}</p>{/each}
</Dialog>
