<script lang="ts">
  import type { ScreenParams } from '../../navigation.svelte'
  import FindSheet from './FindSheet.svelte'
  import TypeUp from './TypeUp.svelte'

  let { params }: { params: ScreenParams<'paper'> } = $props()

  // Kept here, since going through the side bar's loader would lose keys typed straight after the number.
  let visitId = $derived(params.visitId ?? null)
</script>

{#if visitId}
  <TypeUp
    {visitId}
    lineId={visitId === params.visitId ? params.lineId : undefined}
    onleave={() => (visitId = null)}
  />
{:else}
  <FindSheet onpick={(picked) => (visitId = picked)} />
{/if}
