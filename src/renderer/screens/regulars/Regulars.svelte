<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Users from '@lucide/svelte/icons/users'
  import { untrack } from 'svelte'
  import { counted } from '../../../shared/wording'
  import { call, live } from '../../client.svelte'
  import type { ScreenParams } from '../../navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import Screen from '../../ui/Screen.svelte'
  import HonourBoard from './HonourBoard.svelte'
  import NewRegularDialog from './NewRegularDialog.svelte'
  import Profile from './Profile.svelte'
  import RegularList from './RegularList.svelte'

  let { params }: { params: ScreenParams<'regulars'> } = $props()
  const start = untrack(() => params)

  let view = $state<'regulars' | 'honours'>('regulars')
  let text = $state('')
  let chosenId = $state(start.regularId ?? null)
  let adding = $state.raw<{ name: string; lineId?: number } | null>(start.guest ?? null)

  const list = live(() => call('regulars.list', { text }), ['regulars.changed'])
  const selectedId = $derived(chosenId ?? list.value?.regulars[0]?.id ?? null)

  function show(regularId: number): void {
    view = 'regulars'
    text = ''
    chosenId = regularId
  }
</script>

<Screen title="Bowlers" subtitle={list.value && counted(list.value.count, 'regular')}>
  {#snippet actions()}
    <Choice
      label="Show"
      hideLabel
      bind:value={view}
      options={[
        ['regulars', 'Regulars'],
        ['honours', 'Honour board'],
      ]}
    />
    <Button icon={Plus} onclick={() => (adding = { name: text })}>New regular</Button>
  {/snippet}
  {#if view === 'honours'}
    <HonourBoard onregular={show} />
  {:else if list.value?.count === 0}
    <Empty
      icon={Users}
      title="No regulars yet"
      text="A regular has statistics, and is suggested when a lane is opened. Their past games as a guest can come along."
    >
      <Button variant="primary" onclick={() => (adding = { name: '' })}>Add the first regular</Button>
    </Empty>
  {:else if list.value}
    <div class="panes">
      <div class="card">
        <RegularList
          label="Find a regular"
          regulars={list.value.regulars}
          bind:text
          bind:selectedId={() => selectedId, (id) => (chosenId = id)}
        />
        {#if !text && list.value.count > list.value.regulars.length}
          <p class="muted">Type a name to find the rest.</p>{/if}
      </div>
      <section class="card" aria-label="Profile">
        {#if selectedId}
          <Profile regularId={selectedId} onchoose={(id) => (chosenId = id)} />
        {:else}
          <Empty icon={Users} title="No regular of that name" text="They may have bowled as a guest.">
            <Button onclick={() => (adding = { name: text })}>Make them a regular</Button>
          </Empty>
        {/if}
      </section>
    </div>
  {:else if list.refusal}
    <Empty icon={Users} title="The regulars cannot be shown" text={list.refusal} />
  {/if}
</Screen>
{#if adding}<NewRegularDialog {...adding} onadded={show} onclose={() => (adding = null)} />{/if}

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 16rem minmax(0, 1fr);
    gap: 0.625rem;
    min-height: 0;
  }
  .card {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  p {
    padding: var(--space-2) var(--space-3);
  }
</style>
