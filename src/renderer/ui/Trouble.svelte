<!-- @component Stands in for a window or a screen that could not be drawn, so that none is ever blank. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import Button from './Button.svelte'
  import Empty from './Empty.svelte'

  let { error, retry }: { error: unknown; retry: () => void } = $props()

  const cause = $derived(error instanceof Error ? error.message : String(error))
</script>

<div role="alert">
  <Empty icon={TriangleAlert} title="This could not be shown" text="Every score is saved. {cause}">
    <Button onclick={retry}>Try again</Button>
  </Empty>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-height: 60vh;
  }
</style>
