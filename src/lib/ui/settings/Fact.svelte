<!-- One row of a `<dl>`: a name, its value, and a note or an action beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, value, children }: { name: string; value: string; children?: Snippet } = $props();
</script>

<div>
  <dt>{name}</dt>
  <dd class="value figures">{value}</dd>
  {#if children}<dd class="more soft">{@render children()}</dd>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 12px;
  }

  .value {
    font-weight: 550;
    text-align: right;
  }

  .more {
    display: grid;
    grid-column: 1 / -1;
    justify-items: start;
    gap: 8px;
  }
</style>
