<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { ListedDevice } from '../../../../main/features/consoles'
  import { timeOf } from '../../../../shared/time'
  import { numbered } from '../../../../shared/wording'
  import { centre } from '../../../centre.svelte'
  import { attempt, type OutputOf } from '../../../client.svelte'
  import { ask } from '../../../ui/ask'
  import Button from '../../../ui/Button.svelte'
  import DeviceDialog from './DeviceDialog.svelte'

  let { setUp }: { setUp: OutputOf<'consoles.setUp'> } = $props()

  let editing = $state.raw<{ device?: ListedDevice } | null>(null)

  const kinds = { phone: 'Phone', tablet: 'Tablet', tv: 'TV' }

  const shows = ({ board, lanes }: ListedDevice): string =>
    board === null
      ? numbered('Lane', lanes)
      : (setUp.boards.find(({ key }) => key === board)?.title ?? 'Standings that have gone')

  function stateOf({ state, leftAtMs }: ListedDevice): string {
    if (state === 'ended') return 'Ended by a restore: pair it again'
    if (state === 'connected') return 'Connected'
    return leftAtMs ? `Away since ${timeOf(centre, leftAtMs)}` : 'Not connected'
  }

  async function remove({ id, name, kind }: ListedDevice): Promise<void> {
    const then =
      kind === 'phone'
        ? 'To keep its owner out for good, give the lane a new code too.'
        : 'It can be paired again.'
    const reply = await ask({
      title: `Remove ${name}?`,
      lines: [`It stops at once. ${then}`],
      yes: 'Remove',
      no: 'Cancel',
      isDestructive: true,
    })
    if (reply === 'yes') await attempt('consoles.removeDevice', { id })
  }
</script>

<div class="row">
  <h3 class="grow">Devices</h3>
  <Button icon={Plus} disabled={setUp.server.is !== 'on'} onclick={() => (editing = {})}>
    Pair a tablet or TV
  </Button>
</div>
{#if setUp.devices.length > 0}
  <table class="list" aria-label="Devices">
    <thead>
      <tr>
        <th>Name</th><th>Kind</th><th>Shows</th><th>State</th><th>
          <span class="visually-hidden">Actions</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each setUp.devices as device (device.id)}
        <tr>
          <th scope="row">{device.name}</th>
          <td>{kinds[device.kind]}</td>
          <td>{shows(device)}</td>
          <td class={device.state}>{stateOf(device)}</td>
          <td class="number">
            <Button aria-label="Change {device.name}" onclick={() => (editing = { device })}>Change</Button>
            <Button aria-label="Remove {device.name}" variant="danger" onclick={() => remove(device)}>
              Remove
            </Button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="muted">
    None yet. A guest’s phone needs no pairing, and is listed here while its party is on a lane.
  </p>
{/if}
{#if editing}
  <DeviceDialog
    device={editing.device}
    boards={setUp.boards}
    url={setUp.url}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  table {
    --control: 1.875rem;
  }
  .number {
    white-space: nowrap;
  }
  .connected {
    color: var(--success);
    font-weight: 600;
  }
  .ended {
    color: var(--warning);
  }
</style>
