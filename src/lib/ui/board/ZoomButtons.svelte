<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Viewport } from './viewport.svelte';

  const { viewport, cursor }: { viewport: Viewport; cursor: number } = $props();

  const STEP = 1.4;

  function zoom(factor: number): void {
    viewport.zoomBy(factor);
    viewport.reveal(cursor);
  }
</script>

<div>
  <button class="icon-button small" aria-label="Zoom out" onclick={() => zoom(1 / STEP)}>
    <ZoomOut size={18} />
  </button>
  <button class="icon-button small" aria-label="Fit to screen" onclick={() => viewport.fit()}>
    <Maximize size={18} />
  </button>
  <button class="icon-button small" aria-label="Zoom in" onclick={() => zoom(STEP)}>
    <ZoomIn size={18} />
  </button>
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 12px;
  }
</style>
