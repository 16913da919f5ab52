<!-- The one thing worth saying under the board when no hint is open. -->
<script lang="ts">
  import { EMPTY } from '../../engine/core/board';
  import type { Conflict } from '../../engine/core/rules';
  import { interactive } from '../../jobs/lanes';
  import { firmBoardOf, type Cell } from '../../play/cell';
  import { finish, jumpTo } from '../../play/edits';
  import { isWrong } from '../../play/mistakes';
  import Working from '../kit/Working.svelte';
  import { puzzleHref } from '../links';
  import { settings } from '../settings.svelte';
  import type { Hints } from './hints.svelte';
  import type { OpenGame } from './open-game.svelte';

  interface Props {
    game: OpenGame;
    hints: Hints;
    conflict?: Conflict;
    /** A position that came in the link, and was not taken because there is progress to keep. */
    linked?: readonly Cell[];
  }

  const { game, hints, conflict, linked }: Props = $props();

  const { session, solution, diagnosis } = $derived(game);
  const cells = $derived(session.cells);
  const isFull = $derived(cells.every(({ value, trial }) => value !== EMPTY && !trial));
  let obvious = $state.raw<readonly Cell[]>();
  const toLinked = $derived(linked && jumpTo(session, linked, 'handover'));

  $effect(() => {
    const asked = cells;
    const { rules, clues } = session;
    if (!solution || !settings.current.offerFinish) return;
    const countEmpty = (values: Uint8Array): number => values.filter((value) => !value).length;
    const board = firmBoardOf(asked);
    const isEnding =
      countEmpty(board.cells) <= Math.min(clues.size * 1.5, countEmpty(clues.cells) / 4);
    if (!isEnding || asked.some((cell, at) => isWrong(cell, solution[at]))) return;
    interactive
      .run((engine) => engine.isObvious(rules.id, board))
      .then(
        (isObvious) => (obvious = isObvious ? asked : undefined),
        () => undefined,
      );
  });
</script>

{#if hints.finding.busy}
  <div class="late">
    <Working label="Looking for the next step" oncancel={() => hints.close()} />
  </div>
{:else if diagnosis && !solution}
  <p class="fault">
    {diagnosis.text}
    <a href={puzzleHref('/solve/', game.saved)}>Mend it in the solver</a>
  </p>
{:else if hints.finding.failure ?? game.checking.failure}
  <p class="fault">{hints.finding.failure ?? game.checking.failure}</p>
{:else if conflict}
  {#key conflict.text}<p class="fault late">{conflict.text}</p>{/key}
{:else if isFull}
  <p class="fault">The board is full, but a rule is broken somewhere.</p>
{:else if toLinked}
  <button class="button small" onclick={() => game.act(toLinked)}>
    Swap my progress for the link's position
  </button>
{:else if solution && obvious === cells}
  <button class="button small" onclick={() => game.act(finish(session, solution))}>
    Finish the obvious ending
  </button>
{/if}

<style>
  .fault {
    min-height: 0;
    overflow-y: auto;
    color: var(--danger);
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: center;
  }

  .button {
    flex: none;
    align-self: center;
  }

  /* What is over in a moment should not flash. */
  .late {
    animation: wait 400ms;
  }

  @keyframes wait {
    from,
    to {
      opacity: 0;
    }
  }
</style>
