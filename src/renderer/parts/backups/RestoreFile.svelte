<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import { attempt } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import RestoreDialog from './RestoreDialog.svelte'

  let { label = 'Restore from a file…' }: { label?: string } = $props()

  let path = $state<string | null>(null)

  async function choose(): Promise<void> {
    const answer = await attempt('backups.choose')
    if (answer.ok) path = answer.value
  }
</script>

<Button icon={FolderOpen} onclick={choose}>{label}</Button>
{#if path}<RestoreDialog {path} onclose={() => (path = null)} />{/if}
