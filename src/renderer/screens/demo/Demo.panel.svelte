<script lang="ts" module>
  export const title = 'Demo centre'
  export const order = 90
</script>

<script lang="ts">
  import Offer from './Demo.first-run.svelte'
</script>

<p class="muted">
  A made-up centre with lanes in play and months of history, for practice. It has a database of its own, and
  touches nothing here.
</p>
<div class="row"><Offer /></div>
