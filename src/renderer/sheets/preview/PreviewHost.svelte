<script lang="ts">
  import Preview from './Preview.svelte'
  import { preview } from './previewing.svelte'
</script>

{#if preview.shown}
  {#key preview.shown}<Preview loading={preview.shown} onclose={preview.close} />{/key}
{/if}
