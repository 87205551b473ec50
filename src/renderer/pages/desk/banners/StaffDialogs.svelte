<script lang="ts">
  import { untrack } from 'svelte'
  import { call, type Answer } from '../../../client.svelte'
  import ForgottenPassword from '../../../parts/staff/ForgottenPassword.svelte'
  import { passwordHint, passwordsDiffer } from '../../../parts/staff/new-password'
  import PasswordField from '../../../parts/staff/PasswordField.svelte'
  import { staff, type Prompt } from '../../../parts/staff/staff.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { toasts } from '../../../ui/toasts.svelte'

  let props: { prompt: Prompt } = $props()

  const { kind, settle } = untrack(() => props.prompt)
  const { signedIn } = staff.view
  const isOwnWord = kind === 'password' || (kind === 'approve' && signedIn?.role === 'manager')

  let username = $state((isOwnWord && signedIn?.username) || '')
  let password = $state('')
  let newPassword = $state('')
  let repeated = $state('')
  let staySignedIn = $state(isOwnWord)
  let hasForgotten = $state(false)
  let isDone = false

  const onclose = (): void => settle(isDone)

  async function submit(asked: Promise<Answer>): Promise<Answer> {
    const answer = await asked
    isDone = answer.ok
    if (!answer.ok && answer.code === 'wrong-password') password = ''
    return answer
  }

  async function changePassword() {
    if (newPassword !== repeated) return passwordsDiffer
    const answer = await submit(call('accounts.changeOwnPassword', { username, password, newPassword }))
    if (answer.ok) toasts.tell('Password changed.')
    return answer
  }
</script>

{#snippet credentials(label: string)}
  <Field {label}><input required maxlength="20" data-transient bind:value={username} /></Field>
  <PasswordField hasFocus={isOwnWord} bind:value={password} />
{/snippet}

{#snippet forgotten()}<Button variant="quiet" onclick={() => (hasForgotten = true)}>
    Forgotten?
  </Button>{/snippet}

{#if hasForgotten}
  <ForgottenPassword onclose={() => (hasForgotten = false)} />
{:else if kind === 'sign-in'}
  <Dialog
    title="Sign in"
    accept="Sign in"
    widthRem={26}
    actions={forgotten}
    onaccept={() => submit(call('accounts.signIn', { username, password }))}
    {onclose}
  >
    {@render credentials('Username')}
  </Dialog>
{:else if kind === 'approve'}
  <Dialog
    title="That needs a manager"
    accept={staySignedIn ? 'Sign in' : 'Approve once'}
    widthRem={29}
    actions={forgotten}
    onaccept={() => submit(call('accounts.approve', { username, password, staySignedIn }))}
    {onclose}
  >
    <p class="muted">
      {#if isOwnWord}A manager’s password is asked for again after a pause or a restart.
      {:else if staySignedIn}The desk passes to the manager.
      {:else}The approval covers this one action{signedIn
          ? `, and ${signedIn.username} stays signed in`
          : ''}.
      {/if}
    </p>
    {@render credentials('Manager’s username')}
    <div data-transient><Check label="Stay signed in as this manager" bind:checked={staySignedIn} /></div>
  </Dialog>
{:else if kind === 'password'}
  <Dialog title="Change {username}’s password" accept="Change" onaccept={changePassword} {onclose}>
    <PasswordField label="Present password" bind:value={password} />
    <PasswordField label="New password" hint={passwordHint} bind:value={newPassword} />
    <PasswordField label="New password again" bind:value={repeated} />
  </Dialog>
{:else}
  <Dialog
    title="Signed in as {signedIn?.username}"
    accept="Sign out"
    onaccept={() => call('accounts.signOut')}
    {onclose}
  >
    <p class="muted">Balls can still be keyed in while nobody is signed in.</p>
    <div class="row">
      <Button onclick={() => staff.ask('sign-in')}>Sign in as someone else</Button>
      <Button onclick={() => staff.ask('password')}>Change password</Button>
    </div>
  </Dialog>
{/if}
