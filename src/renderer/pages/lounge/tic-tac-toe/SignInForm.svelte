<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import type { PlayerView } from '../../../../main/features/lounge'
  import { call, type Answer } from '../../../client.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import Key from '../../../ui/Key.svelte'
  import TypingForm from '../TypingForm.svelte'
  import MarkShape from './MarkShape.svelte'

  let { refusal, onplayer }: { refusal: string; onplayer: (player: PlayerView) => void } = $props()

  let username = $state('')
  let password = $state('')
  let isBusy = $state(false)

  async function enter(ask: () => Promise<Answer<PlayerView>>): Promise<void> {
    if (isBusy) return
    isBusy = true
    const answer = await ask()
    isBusy = false
    if (answer.ok) return onplayer(answer.value)
    refusal = answer.message
    if (answer.code === 'wrong-password') password = ''
  }
</script>

<div class="ways-in" aria-busy={isBusy}>
  <TypingForm onsubmit={() => enter(() => call('lounge.signIn', { username, password }))}>
    <h2>Keep your wins with an account</h2>
    <div class="columns">
      <Field label="Username"><input maxlength="20" inputmode="none" bind:value={username} /></Field>
      <Field label="Password">
        <input type="password" maxlength="200" inputmode="none" bind:value={password} />
      </Field>
    </div>
    <div class="columns">
      <button class="big go">Sign in<Key key="Enter" /></button>
      <button
        type="button"
        class="big"
        onclick={() => enter(() => call('lounge.createPlayer', { username, password }))}
      >
        I’m new: create my account
      </button>
    </div>
    <p role="alert">{refusal}</p>
  </TypingForm>
  <section class="card stack">
    <div class="columns"><MarkShape mark="X" /><MarkShape mark="O" /></div>
    <h2>Or just play</h2>
    <p class="muted">No account needed. Your score lasts until you leave.</p>
    <button class="big go" onclick={() => enter(() => call('lounge.playAsGuest'))}>
      <Play size="1em" />Play as a guest
    </button>
  </section>
</div>

<style>
  .ways-in {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    gap: var(--space-4);
  }
  section {
    justify-content: center;
    text-align: center;
  }
  [role='alert'] {
    min-height: 1.35em;
    color: var(--danger);
    font-weight: 600;
  }
  [aria-busy='true'] button {
    cursor: progress;
    filter: brightness(0.8);
  }
</style>
