<!-- @component Adds a member of staff, or changes `account`. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Account, StaffRole } from '../../../../main/features/accounts'
  import { call } from '../../../client.svelte'
  import { passwordHint, passwordsDiffer } from '../../../parts/staff/new-password'
  import PasswordField from '../../../parts/staff/PasswordField.svelte'
  import { staff } from '../../../parts/staff/staff.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let { account, onclose }: { account?: Account; onclose: () => void } = $props()

  const isFirst = staff.view.members.length === 0
  let username = $state('')
  let role = $state<StaffRole>(
    isFirst || untrack(() => account?.role) === 'manager' ? 'manager' : 'attendant',
  )
  let password = $state('')
  let repeated = $state('')

  function onaccept() {
    if (password !== repeated) return passwordsDiffer
    return account
      ? call('accounts.edit', { accountId: account.id, role, password: password || undefined })
      : call('accounts.add', { username, role, password })
  }
</script>

<Dialog
  title={account ? `Change ${account.username}` : isFirst ? 'Add the first manager' : 'Add an account'}
  accept={account ? 'Save' : 'Add'}
  widthRem={32}
  {onaccept}
  {onclose}
>
  {#if !account}<Field label="Username"><input required maxlength="20" bind:value={username} /></Field>{/if}
  <div class="columns">
    <PasswordField
      label={account ? 'New password' : 'Password'}
      hint={account ? 'Leave it blank to keep the old one.' : passwordHint}
      required={!account}
      bind:value={password}
    />
    <PasswordField label="Password again" required={!account} bind:value={repeated} />
  </div>
  {#if !isFirst}
    <Choice
      label="Role"
      bind:value={role}
      options={[
        ['attendant', 'Attendant'],
        ['manager', 'Manager'],
      ]}
    />
  {/if}
</Dialog>
