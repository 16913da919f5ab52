<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { GameId } from '../../engine/core/board';
  import StepText from '../board/StepText.svelte';
  import { lessonHref } from '../links';
  import type { Telling } from './hint-telling';
  import { DEEPEST, type Hints } from './hints.svelte';

  interface Props {
    game: GameId;
    hints: Hints;
    telling: Telling;
    /** The card is going, and the focus must not go with it. */
    onleave: () => void;
  }

  const { game, hints, telling, onleave }: Props = $props();

  const hint = $derived(hints.current);

  function leave(by: 'apply' | 'close'): void {
    hints[by]();
    onleave();
  }
</script>

<section class="card" aria-label="Explanation">
  <header>
    <h2>{telling.title}</h2>
    <span class="soft figures">{hints.depth} of {DEEPEST}</span>
    <button class="icon-button small" aria-label="Close" onclick={() => leave('close')}>
      <X size={18} />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex: the keyboard must be able to scroll it -->
  <div class="text" tabindex="0">
    {#if telling.text}<p>{telling.text}</p>{/if}
    {#if telling.step}<StepText
        step={telling.step}
        bind:link={() => hints.link, (link) => hints.read(link)}
      />{/if}
  </div>
  <footer>
    {#if hint?.kind === 'step' && hints.depth > 1}
      <a class="button small quiet" href={lessonHref(game, hint.found.step.technique)}>
        Learn this
      </a>
    {/if}
    <span></span>
    {#if hints.depth < DEEPEST}
      <button class="button small" onclick={() => hints.ask()}>
        {hints.depth === 1 ? 'Tell me more' : 'Show why'}
      </button>
    {/if}
    {#if telling.action}
      <button class="button small primary" onclick={() => leave('apply')}>{telling.action}</button>
    {/if}
  </footer>
</section>

<style>
  .card {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
    padding: 4px 14px 10px;
    animation: appear var(--quick) ease-out;
  }

  header,
  footer {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  h2,
  footer span {
    flex: 1;
  }

  h2 {
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  header .soft {
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  header button {
    margin: 0 -10px 0 -6px;
  }

  /* The shadows show at an edge only while there is more to scroll to. */
  .text {
    overflow-y: auto;
    background:
      linear-gradient(transparent, var(--card) 60%) bottom / 100% 24px no-repeat local,
      linear-gradient(transparent, var(--hairline)) bottom / 100% 8px no-repeat;
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  footer {
    padding-top: 6px;
  }

  footer a {
    margin-left: -8px;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
