<script lang="ts">
  import RestoreFile from './RestoreFile.svelte'
</script>

<RestoreFile label="Restore a backup…" />
