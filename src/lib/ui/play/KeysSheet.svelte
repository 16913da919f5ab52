<script lang="ts">
  import Sheet from '../kit/Sheet.svelte';
  import type { GameInput } from './input';
  import { COMMON_KEYS } from './keyboard';

  const { input, onclose }: { input: GameInput; onclose: () => void } = $props();
</script>

<Sheet title="Keys" {onclose}>
  <dl>
    {#each [...input.keys, ...COMMON_KEYS] as [keys, does] (keys)}
      <dt><kbd>{keys}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="soft">On a board where a letter is a digit, its key enters that digit.</p>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 16px;
    font-size: 0.875rem;
  }

  kbd {
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--well);
    font: inherit;
    font-weight: 550;
    white-space: nowrap;
  }
</style>
