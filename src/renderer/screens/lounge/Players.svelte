<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import Users from '@lucide/svelte/icons/users'
  import type { PlayerRecord } from '../../../main/features/lounge'
  import { dayOf, shortDay } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Empty from '../../ui/Empty.svelte'

  let search = $state('')
  let removing = $state.raw<PlayerRecord | null>(null)
  const players = live(() => call('lounge.players', { search }), ['lounge.changed'])
</script>

<section class="card stack">
  <div class="row">
    <h2 class="grow">Tic-tac-toe players</h2>
    <input
      type="search"
      maxlength="60"
      aria-label="Find a player"
      placeholder="Find a player"
      bind:value={search}
    />
  </div>
  {#if players.value?.length}
    <table class="list" aria-label="Tic-tac-toe players">
      <thead>
        <tr>
          <th>Username</th><th>Last played</th>
          {#each ['Wins', 'Losses', 'Draws'] as heading (heading)}<th class="number">{heading}</th>{/each}
          <th><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        {#each players.value as player (player.accountId)}
          <tr>
            <th scope="row">{player.username}</th>
            <td>{shortDay(dayOf(centre, player.lastPlayedMs))}</td>
            {#each [player.wins, player.losses, player.draws] as count, index (index)}<td class="number">
                {count}
              </td>{/each}
            <td class="number">
              <Button
                variant="quiet"
                icon={Trash}
                label="Remove {player.username}"
                onclick={() => (removing = player)}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if players.value}
    <Empty
      icon={Users}
      title={search ? 'No player has that name' : 'No players yet'}
      text="Guests make their own accounts in the lounge. These have no rights at the desk."
    />
  {/if}
</section>

{#if removing}
  {const { accountId, username } = $derived(removing)}
  <Dialog
    title="Remove {username}?"
    accept="Remove"
    isDestructive
    onaccept={() => call('lounge.removePlayer', { accountId })}
    onclose={() => (removing = null)}
  >
    <p>The account and its record are erased for good, and the username becomes free.</p>
  </Dialog>
{/if}
