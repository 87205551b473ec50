<!-- @component `params.visitId` is the sheet to type up. -->
<script lang="ts">
  import type { ScreenParams } from '../../navigation.svelte'
  import FindSheet from './FindSheet.svelte'
  import TypeUp from './TypeUp.svelte'

  let { params }: { params: ScreenParams } = $props()
</script>

{#if params.visitId}<TypeUp visitId={Number(params.visitId)} />{:else}<FindSheet />{/if}
