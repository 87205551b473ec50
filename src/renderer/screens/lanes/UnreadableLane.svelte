<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import RepairButton from '../../parts/backups/RepairButton.svelte'
  import Empty from '../../ui/Empty.svelte'

  let { lane }: { lane: number } = $props()
</script>

<Empty
  icon={TriangleAlert}
  title="The game on lane {lane} cannot be read"
  text="The other lanes work as usual. A repair takes a moment and keeps every record. If it does not help, restore a backup in Settings."
>
  <RepairButton />
</Empty>
