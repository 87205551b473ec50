<!-- @component The whole window, while a large history is brought to this version's format. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history'
  import Empty from '../../ui/Empty.svelte'
</script>

<div role="status">
  <Empty
    icon={History}
    title="Upgrading the history for this version"
    text="It is backed up first. This happens once, and can take a minute. The desk then opens by itself."
  >
    <progress aria-label="Upgrading"></progress>
  </Empty>
</div>

<style>
  div {
    display: flex;
    height: 100vh;
  }
</style>
