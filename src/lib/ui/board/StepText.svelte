<!-- A step in words, with buttons that walk its chain. Pass `link` on to `stepOverlay`. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Step } from '../../engine/core/step';
  import { countOf } from '../../engine/core/words';

  interface Props {
    step: Step;
    /** The link being read; undefined for the step as a whole. */
    link: number | undefined;
  }

  let { step, link = $bindable() }: Props = $props();

  /** The summary stands both before the first link and after the last. */
  function walk(by: number): void {
    const stops = step.links.length + 1;
    const next = ((link ?? step.links.length) + by + stops) % stops;
    link = next === step.links.length ? undefined : next;
  }
</script>

{#if step.links.length > 0}
  <div class="walk">
    <button class="icon-button small" aria-label="Previous link" onclick={() => walk(-1)}>
      <ChevronLeft size={18} />
    </button>
    <span class="soft figures">
      {link === undefined
        ? `Follow the ${countOf(step.links.length, 'link')}`
        : `Link ${link + 1} of ${step.links.length}`}
    </span>
    <button class="icon-button small" aria-label="Next link" onclick={() => walk(1)}>
      <ChevronRight size={18} />
    </button>
  </div>
{/if}
<p>{link === undefined ? step.text : step.links[link]?.text}</p>

<style>
  p {
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  .walk {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 6px;
    border-radius: var(--radius-small);
    background: var(--well);
  }
</style>
