<script lang="ts">
  import { centre } from '../../centre.svelte'
  import DemoButton from '../../parts/demo/DemoButton.svelte'
</script>

<p class="muted">
  A made-up centre with lanes in play and months of history, for practice. It has a database of its own, and
  touches nothing here.
</p>
{#if centre.isDemo}<p>You are in it now. Opening it again starts it afresh.</p>{/if}
<div class="row"><DemoButton /></div>
