<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import type { Speed } from '../../../../main/features/lounge'
  import { speedNames } from '../../../parts/lounge/arcade-text'
  import { bowlerColour } from '../../../parts/scorecard/rows'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Key from '../../../ui/Key.svelte'
  import TypingForm from '../TypingForm.svelte'

  let {
    names = $bindable(),
    speed = $bindable(),
    onstart,
  }: { names: string[]; speed: Speed; onstart: () => void } = $props()

  function setCount(length: number): void {
    names = Array.from({ length }, (_, index) => names[index] ?? '')
  }
</script>

<TypingForm onsubmit={onstart}>
  <div class="columns">
    <Choice
      label="Players"
      options={[
        [1, '1'],
        [2, '2'],
        [3, '3'],
      ]}
      bind:value={() => names.length, setCount}
    />
    <Choice label="Speed" options={Object.entries(speedNames) as [Speed, string][]} bind:value={speed} />
  </div>
  <div class="columns">
    {#each names, index (index)}
      <label class="row">
        <span class="ball" style:background-color={bowlerColour(index)}></span>
        <input
          class="grow"
          aria-label="Name of player {index + 1}"
          placeholder="Player {index + 1}"
          maxlength="16"
          inputmode="none"
          bind:value={names[index]}
        />
      </label>
    {/each}
  </div>
  <button class="big go"><Play size="1em" />Start bowling<Key key="Enter" /></button>
</TypingForm>

<style>
  .ball {
    flex: none;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background-image: radial-gradient(circle at 32% 28%, #fffc, #fff0 28%, #120c2b99);
  }
</style>
