<script lang="ts">
  import { untrack } from 'svelte'
  import { centre } from '../../centre.svelte'
  import { on, readAfresh } from '../../client.svelte'
  import { clock } from '../../clock.svelte'
  import { navigation, setOptionalScreens } from '../../navigation.svelte'
  import PreviewHost from '../../sheets/preview/PreviewHost.svelte'
  import { isTyping, keyName } from '../../ui/input/keys'
  import ToastList from '../../ui/ToastList.svelte'
  import Trouble from '../../ui/Trouble.svelte'
  import { banners } from './banners'
  import FirstRun from './FirstRun.svelte'
  import KeysDialog from './KeysDialog.svelte'
  import Rail from './Rail.svelte'
  import { loadScreen, optional, screensInUse } from './screens'

  setOptionalScreens(optional)
  let showsKeys = $state(false)

  function onkeydown(event: KeyboardEvent): void {
    if (!centre.isSetUp) return
    const numbered = event.altKey && screensInUse()[Number(/^Digit([1-9])$/.exec(event.code)?.[1]) - 1]
    if (numbered) navigation.go(numbered.id)
    else if (keyName(event) === 'Ctrl F') navigation.go('history')
    else if (event.key === 'F1' || (event.key === '?' && !isTyping(event))) showsKeys = true
    else return
    event.preventDefault()
  }

  // Much that main answers depends on the day, and no event marks its end.
  let { today } = clock
  $effect(() => {
    if (clock.today === today) return
    today = clock.today
    untrack(readAfresh)
  })

  $effect(() =>
    on('menu', (action) => {
      if (action === 'find') navigation.go('history')
      if (action === 'settings') navigation.go('settings')
      if (action === 'overhead') navigation.go('settings', { panel: 'overhead' })
      if (action === 'open-lane') navigation.go('lanes', { opens: true })
      if (action === 'keys') showsKeys = true
    }),
  )
</script>

<svelte:window {onkeydown} />

<div class="app">
  {#if centre.isSetUp}<Rail onkeys={() => (showsKeys = true)} />{/if}
  <main>
    {#each banners as Banner (Banner)}<Banner />{/each}
    {#if !centre.isSetUp}
      <FirstRun />
    {:else}
      {#key navigation.current}
        <svelte:boundary onerror={(error) => reportError(error)}>
          {#await loadScreen(navigation.current.id) then Current}
            <Current params={navigation.current.params} />
          {:catch error}
            <Trouble {error} retry={() => location.reload()} />
          {/await}
          {#snippet failed(error, retry)}<Trouble {error} {retry} />{/snippet}
        </svelte:boundary>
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
