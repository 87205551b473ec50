<script lang="ts">
  import KeyCard from '../../parts/key-card/KeyCard.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { paper }: { data: null; paper: Paper } = $props()
</script>

<Pages
  {paper}
  title="Keys at the desk"
  legend="Letters work in either case, and the number pad with or without Num Lock."
  blocks={[0]}
>
  {#snippet block()}<div><KeyCard columns={2} /></div>{/snippet}
</Pages>

<style>
  div {
    --key-ground: none;
    font-size: 14px;
  }
  div :global(kbd) {
    font-size: 13px;
  }
</style>
