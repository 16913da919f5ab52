<!-- What a page or a list shows when it has nothing else to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Mark from './Mark.svelte';

  interface Props {
    title: string;
    text: string;
    /** What to do next. */
    children?: Snippet;
  }

  const { title, text, children }: Props = $props();
</script>

<div class="card stack">
  <Mark size={28} />
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .card {
    justify-items: center;
    gap: 8px;
    padding: 32px 20px;
    text-align: center;
  }

  p {
    max-width: 44ch;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
    margin-top: 8px;
  }
</style>
