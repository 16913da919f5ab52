<!-- What can be done next with the board, given what is known of it. -->
<script lang="ts">
  import { isFull } from '../../engine/core/board';
  import { countOf } from '../../engine/core/words';
  import { isZoomable } from '../board/viewport.svelte';
  import { toasts } from '../shell/toasts.svelte';
  import type { Draft } from './draft.svelte';
  import { isInProgress } from './position';
  import { markedCells } from './solve-view';
  import type { Solver } from './solver.svelte';

  interface Props {
    solver: Solver;
    draft: Draft;
    /** Moves the cursor. */
    ongo: (cell: number) => void;
  }

  const { solver, draft, ongo }: Props = $props();
  const { game, board } = $derived(solver.link);
  const marked = $derived(markedCells(solver));

  function addClues(): void {
    solver.addClues((link, count) => {
      draft.replace(link);
      toasts.show(`Added ${countOf(count, 'clue')}.`);
    });
  }
</script>

<div class="row">
  {#if solver.isShowing}
    {#if solver.canPlay && solver.playback.at !== Infinity && !isFull(solver.position)}
      <button class="button small" onclick={() => solver.playFromHere()}>Play from here</button>
    {/if}
  {:else}
    {#if solver.fault?.status === 'multiple'}
      <button class="button small" disabled={solver.mending.busy} onclick={addClues}>
        Add clues until it is unique
      </button>
    {/if}
    {#if solver.canPlay}
      <button class="button small" onclick={() => solver.play()}>Play this puzzle</button>
    {/if}
    {#if isZoomable(board.size) && marked.length > 0}
      <button
        class="button small"
        onclick={() => ongo(marked.find((cell) => cell > draft.cursor) ?? marked[0])}
      >
        Next marked cell
      </button>
    {/if}
    {#if isInProgress(solver.link)}
      <button class="button small" onclick={() => draft.replace({ game, board })}>
        Keep only the clues
      </button>
    {/if}
  {/if}
</div>

<style>
  .row:not(:has(button)) {
    display: none;
  }
</style>
