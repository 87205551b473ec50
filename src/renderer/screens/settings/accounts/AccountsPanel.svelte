<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Plus from '@lucide/svelte/icons/plus'
  import ShieldCheck from '@lucide/svelte/icons/shield-check'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Account } from '../../../../main/features/accounts'
  import { dayAndTime } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { call, live } from '../../../client.svelte'
  import { till } from '../../../parts/billing/till.svelte'
  import { staff } from '../../../parts/staff/staff.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Empty from '../../../ui/Empty.svelte'
  import AccountDialog from './AccountDialog.svelte'
  import Limits from './Limits.svelte'

  const { members, signedIn, attendantsSignIn } = $derived(staff.view)
  const activity = live(() => call('accounts.activity'), ['accounts.changed'])

  let editing = $state.raw<{ account?: Account } | null>(null)
  let removing = $state.raw<Account | null>(null)
</script>

{#if members.length === 0}
  <Empty
    icon={ShieldCheck}
    title="Anyone at this desk can do anything"
    text="Add a manager, and settings, rates, voids, earlier days, erasing and restoring will need their password. Keying in balls never does."
  >
    <Button variant="primary" icon={Plus} onclick={() => (editing = {})}>Add a manager</Button>
  </Empty>
{:else}
  <div class="row">
    <p class="muted grow">
      {attendantsSignIn
        ? 'Staff sign in for everything but opening lanes and keeping score. A manager can approve one action for an attendant.'
        : 'Only a manager’s actions need a password. Add an attendant, and staff will sign in for the rest too.'}
    </p>
    <Button icon={Plus} onclick={() => (editing = {})}>Add an account</Button>
  </div>
  <table class="list" aria-label="Staff">
    <thead>
      <tr><th>Username</th><th>Role</th><th><span class="visually-hidden">Actions</span></th></tr>
    </thead>
    <tbody>
      {#each members as account (account.id)}
        <tr>
          <th scope="row">
            {account.username}
            {#if account.id === signedIn?.id}<span class="muted here">signed in</span>{/if}
          </th>
          <td>{account.role === 'manager' ? 'Manager' : 'Attendant'}</td>
          <td class="number actions">
            <Button
              variant="quiet"
              icon={Pencil}
              label="Change {account.username}"
              onclick={() => (editing = { account })}
            />
            <Button
              variant="quiet"
              icon={Trash}
              label="Remove {account.username}"
              onclick={() => (removing = account)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if till.rates}
    <h3>Without a manager</h3>
    <Limits rates={till.rates} />
  {/if}
{/if}

{#if activity.value?.length}
  <h3>Recent actions that needed a manager</h3>
  <table class="list" aria-label="Recent actions that needed a manager">
    <thead><tr><th>When</th><th>What</th><th>Who</th><th>Approved by</th></tr></thead>
    <tbody>
      {#each activity.value as { id, atMs, what, by, approvedBy } (id)}
        <tr><td>{dayAndTime(centre, atMs)}</td><td>{what}</td><td>{by}</td><td>{approvedBy}</td></tr>
      {/each}
    </tbody>
  </table>
{/if}

{#if editing}<AccountDialog account={editing.account} onclose={() => (editing = null)} />{/if}
{#if removing}
  {const { id, username } = $derived(removing)}
  <Dialog
    title="Remove {username}?"
    accept="Remove"
    isDestructive
    onaccept={() => call('accounts.remove', { accountId: id })}
    onclose={() => (removing = null)}
  >
    <p>
      They can no longer sign in. What they did stays under their name.
      {#if members.length === 1}This is the last account, so anyone at the desk can then do anything.{/if}
    </p>
  </Dialog>
{/if}

<style>
  h3 {
    margin-top: var(--space-4);
  }
  .here {
    margin-left: var(--space-2);
    font-weight: 400;
  }
  table.list td.actions {
    padding-block: var(--space-1);
  }
</style>
