<!-- @component A lane's QR code, its calls, and what the attendant can do about its consoles. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import LockOpen from '@lucide/svelte/icons/lock-open'
  import Refresh from '@lucide/svelte/icons/refresh-cw'
  import { centre } from '../../../centre.svelte'
  import { attempt, call, live } from '../../../client.svelte'
  import { navigation } from '../../../navigation.svelte'
  import CallAnswers from '../../../parts/consoles/CallAnswers.svelte'
  import { callText, connectedText } from '../../../parts/consoles/console-text'
  import { consoles } from '../../../parts/consoles/consoles.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { printSlip } from '../../../sheets/consoles/slip'
  import { ask } from '../../../ui/ask'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const { lane, play } = $derived(floor.selected.tile)
  const visitId = $derived(play?.visitId)
  const own = $derived(consoles.on(lane))
  const codes = live(
    async () => (visitId ? call('consoles.codes', { visitId }) : { ok: true as const, value: [] }),
    ['consoles.changed', 'consoles.networkChanged'],
  )
  const link = $derived(codes.value?.find((code) => code.lane === lane)?.link)

  function onaccept(): void {
    if (!consoles.isOn) navigation.go('settings', { panel: 'consoles' })
    // Once the keys typed before have landed, so that the slip is for the party that they opened.
    else
      printSlip(new Promise((resolve) => floor.queue.add(() => resolve(floor.selected.tile.play?.visitId))))
  }

  function showPhone(): void {
    consoles.tryInDemo()
    onclose()
  }

  async function newCode(): Promise<void> {
    const lines = [
      'Every phone on this lane stops at once, and so does its printed slip. A paired tablet carries on.',
    ]
    const reply = await ask({
      title: `A new code for lane ${lane}?`,
      lines,
      yes: 'Make a new code',
      no: 'Cancel',
    })
    if (reply === 'yes') await attempt('consoles.newCode', { lane })
  }
</script>

<Dialog
  title="Lane {lane}’s console"
  accept={centre.isDemo ? undefined : consoles.isOn ? 'Print the slip' : 'Set up consoles'}
  dismiss="Done"
  widthRem={link ? 46 : 32}
  {onaccept}
  {onclose}
>
  {#each own?.calls ?? [] as waiting (waiting.id)}
    <div class="row call"><b class="grow">{callText(waiting)}</b><CallAnswers {waiting} /></div>
  {/each}
  {#if consoles.trouble}<p class="warning-box">{consoles.trouble}</p>{/if}
  <div class="body">
    {#if link}<div class="code">
        {#await import('../../../parts/consoles/QrCode.svelte') then { default: QrCode }}<QrCode
            text={link}
            label="QR code for lane {lane}"
          />{/await}
      </div>{/if}
    <div class="stack grow">
      {#if link}
        <h3>Scan to keep your own score</h3>
        <ol>
          <li>Join the centre’s Wi-Fi.</li>
          <li>Point the phone’s camera at the code.</li>
          <li>Type the names, and bowl.</li>
        </ol>
        <p class="muted link-text">{link}</p>
      {:else if centre.isDemo}
        <p>
          A real centre shows a QR code here. The demo uses no network, so a window stands in for the phone.
        </p>
        <div><Button variant="primary" onclick={showPhone}>Try a guest’s phone</Button></div>
      {:else if !consoles.isOn}
        <p>
          Bowlers can key their own balls on their phones, or on a tablet at the lane. That is off until a
          manager turns it on.
        </p>
      {/if}
      {#if consoles.isOn}
        <p role="status">
          <b>{connectedText(own)}.</b>
          {own?.isLocked ? 'Locked: they can watch and call, but not score.' : ''}
        </p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    {#if consoles.isOn}
      <Button
        icon={own?.isLocked ? LockOpen : Lock}
        onclick={() => attempt('consoles.lock', { lane, isLocked: !own?.isLocked })}
      >
        {own?.isLocked ? 'Unlock' : 'Lock'}
      </Button>
    {/if}
    {#if link}<Button icon={Refresh} onclick={newCode}>New code</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .body {
    display: flex;
    align-items: center;
    gap: var(--space-5);
  }
  .code {
    flex: none;
    width: 19rem;
    height: 19rem;
  }
  h3 {
    font-size: var(--text-lg);
  }
  ol {
    padding-left: 1.25rem;
    font-size: 1rem;
    line-height: 1.6;
    list-style: decimal;
  }
  .link-text {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
  .call {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
</style>
