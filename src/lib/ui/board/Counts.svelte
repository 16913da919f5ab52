<!-- How many reds and blues each row or column still needs, along one edge of the board. -->
<script lang="ts">
  import type { LineNeed } from './needs';

  const { needs, edge }: { needs: readonly LineNeed[]; edge: 'right' | 'bottom' } = $props();
</script>

<div class={['counts figures', edge]} aria-hidden="true">
  {#each { length: needs.length }, line}
    {const { reds, blues } = $derived(needs[line])}
    <div>
      {#if reds === 0 && blues === 0}
        <span class="done">✓</span>
      {:else}
        <span class="reds">{reds}</span><span class="blues">{blues}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .counts {
    position: sticky;
    display: flex;
    contain: layout size;
    background: var(--page);
    font-size: min(var(--cell) * 0.44, var(--counts) * 0.5);
    font-weight: 600;
    line-height: 1;
  }

  .right {
    right: 0;
    flex-direction: column;
  }

  .bottom {
    bottom: 0;
  }

  .counts > div {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    justify-items: center;
    min-width: 0;
    min-height: 0;
    contain: strict;
  }

  .reds {
    color: var(--danger);
  }

  .blues {
    color: var(--accent);
  }

  .done {
    color: var(--soft);
  }
</style>
