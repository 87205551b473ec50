<script lang="ts">
  import { call, live } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import { passwordHint, passwordsDiffer } from './new-password'
  import PasswordField from './PasswordField.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const proof = live(() => call('accounts.forgotten'))
  let username = $state('')
  let password = $state('')
  let repeated = $state('')

  async function reset() {
    if (password !== repeated) return passwordsDiffer
    const answer = await call('accounts.resetForgotten', { username, password })
    if (answer.ok) toasts.tell('The password is reset. Sign in with the new one.')
    return answer
  }
</script>

<Dialog title="A forgotten password" accept="Reset" onaccept={reset} {onclose} widthRem={32}>
  <p>Any manager can set a new one in Settings → Accounts. If no manager can sign in:</p>
  <ol>
    <li>
      Open the data folder, with Alt H and then D. It is <span class="path">{proof.value?.dataDir}</span>
    </li>
    <li>Make a new folder in it, called <strong>{proof.value?.proofName}</strong></li>
    <li>Fill this in. The reset goes on the managers’ record.</li>
  </ol>
  <Field label="Manager’s username">
    <input required data-transient maxlength="20" bind:value={username} />
  </Field>
  <PasswordField label="New password" hint={passwordHint} bind:value={password} />
  <PasswordField label="New password again" bind:value={repeated} />
</Dialog>

<style>
  ol {
    padding-left: 1.25rem;
    list-style: decimal;
  }
  .path {
    overflow-wrap: anywhere;
  }
</style>
