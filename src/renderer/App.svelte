<script lang="ts">
  import type { Component } from 'svelte'
  import { centre } from './centre.svelte'
  import { on } from './client.svelte'
  import { navigation, type ScreenEntry } from './navigation.svelte'
  import Rail from './Rail.svelte'
  import FirstRun from './screens/first-run/FirstRun.svelte'
  import KeysDialog from './screens/lanes/KeysDialog.svelte'
  import PreviewHost from './sheets/PreviewHost.svelte'
  import { isTyping } from './ui/keys'
  import ToastList from './ui/ToastList.svelte'

  const entries = import.meta.glob<ScreenEntry>('./screens/*/screen.ts', { eager: true, import: 'default' })
  const screens = Object.entries(entries)
    .map(([path, entry]) => ({ ...entry, id: path.split('/')[2] ?? '' }))
    .sort((a, b) => a.order - b.order)

  /** Parts that are there on every screen, such as a warning across the top. */
  const banners = import.meta.glob<Component>('./screens/*/*.banner.svelte', {
    eager: true,
    import: 'default',
  })

  const screen = $derived(screens.find(({ id }) => id === navigation.current.id)?.component)
  let showsKeys = $state(false)

  function onkeydown(event: KeyboardEvent): void {
    if (!centre.isSetUp) return
    const numbered = event.altKey && screens[Number(/^Digit([1-9])$/.exec(event.code)?.[1]) - 1]
    if (numbered) navigation.go(numbered.id)
    else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'f') navigation.go('history')
    else if (event.key === 'F1' || (event.key === '?' && !isTyping(event))) showsKeys = true
    else return
    event.preventDefault()
  }

  $effect(() =>
    on('menu', (action) => {
      if (action === 'find') navigation.go('history')
      if (action === 'settings') navigation.go('settings')
      if (action === 'overhead') navigation.go('settings', { panel: 'Overhead screen' })
      if (action === 'open-lane') navigation.go('lanes', { dialog: 'open' })
      if (action === 'keys') showsKeys = true
    }),
  )
</script>

<svelte:window {onkeydown} />

<div class="app">
  {#if centre.isSetUp}<Rail {screens} onkeys={() => (showsKeys = true)} />{/if}
  <main>
    {#each Object.entries(banners) as [path, Banner] (path)}<Banner />{/each}
    {#if !centre.isSetUp}
      <FirstRun />
    {:else if screen}
      {#key navigation.current}
        {#if 'load' in screen}
          {#await screen.load() then { default: Current }}<Current
              params={navigation.current.params}
            />{/await}
        {:else}
          {const Current = $derived(screen)}
          <Current params={navigation.current.params} />
        {/if}
      {/key}
    {/if}
  </main>
</div>
{#if showsKeys}<KeysDialog onclose={() => (showsKeys = false)} />{/if}
<PreviewHost />
<ToastList />

<style>
  .app {
    display: flex;
    height: 100vh;
    overflow: hidden;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
