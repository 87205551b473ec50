<script lang="ts">
  import DemoButton from '../../parts/demo/DemoButton.svelte'
</script>

<p class="muted">
  A made-up centre with lanes in play and months of history, for practice. It has a database of its own, and
  touches nothing here.
</p>
<div class="row"><DemoButton /></div>
