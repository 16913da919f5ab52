<!-- The inside of a Sudoku cell. -->
<script lang="ts">
  import { hasValue, valuesOf } from '../../engine/core/bits';
  import { digitName } from '../../engine/sudoku/names';
  import { noteSlot, slotWidth } from './slots';
  import type { CellView } from './view';

  const { cell, size }: { cell: CellView; size: number } = $props();

  // Corners first, then the middles of the edges, in hundredths of the cell.
  // prettier-ignore
  const CORNERS = [[16, 18], [84, 18], [16, 82], [84, 82], [50, 18], [50, 82], [16, 50], [84, 50], [50, 50]];

  const notes = $derived(valuesOf(cell.drawnNotes | cell.marked | cell.otherMarked | cell.struck));

  function roleOf(value: number): string {
    if (hasValue(cell.struck, value)) return 'struck';
    if (hasValue(cell.marked, value)) return 'marked';
    if (hasValue(cell.otherMarked, value)) return 'other';
    return hasValue(cell.highlighted, value) ? 'highlighted' : '';
  }
</script>

<div
  class={['face', cell.shade, cell.role, { selected: cell.selected, conflict: cell.conflict }]}
  style:--tint={cell.colour ? `var(--tint-${cell.colour})` : undefined}
>
  {#if cell.value}
    {#key cell.value}
      <span class={['digit', { given: cell.given }]}>{digitName(cell.value)}</span>
    {/key}
  {:else if cell.placing}
    <span class="digit placing">{digitName(cell.placing)}</span>
  {:else}
    {#if notes.length > 0}
      <div class={['notes', { inset: cell.corner }]} style:--slot={slotWidth(size)}>
        {#each notes as value (value)}
          {const { x, y } = $derived(noteSlot(size, value))}
          <span class={['note', roleOf(value)]} style:left="{x * 100}%" style:top="{y * 100}%">
            {digitName(value)}
          </span>
        {/each}
      </div>
    {/if}
    {#each valuesOf(cell.corner).slice(0, CORNERS.length) as value, at (value)}
      <span
        class={['note corner', roleOf(value)]}
        style:left="{CORNERS[at][0]}%"
        style:top="{CORNERS[at][1]}%"
      >
        {digitName(value)}
      </span>
    {/each}
  {/if}
</div>

<style>
  .face {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: var(--tint, var(--shade, none));
    line-height: 1;
  }

  .peer {
    --shade: var(--peer);
  }

  .same {
    --shade: var(--accent-wash);
  }

  .selected {
    --shade: var(--accent-tint);
    box-shadow: inset 0 0 0 2.5px var(--accent);
  }

  .target-area {
    background: var(--accent-tint);
  }

  .area,
  .reason {
    background: var(--reason-tint);
  }

  .reason > .digit::before {
    content: '';
    position: absolute;
    inset: 9%;
    border: 2px solid var(--reason);
    border-radius: 50%;
  }

  .target {
    box-shadow: inset 0 0 0 2.5px var(--ink);
  }

  .conflict,
  .broken {
    background: var(--danger-tint);
  }

  /* A flag in the corner, so that a mistake is not told by colour alone. */
  .conflict::after,
  .broken::after {
    content: '';
    position: absolute;
    top: 0;
    right: 0;
    border: calc(var(--cell) * 0.12) solid var(--danger);
    border-bottom-color: transparent;
    border-left-color: transparent;
  }

  .digit {
    color: var(--accent);
    font-size: calc(var(--cell) * 0.58);
    font-weight: 440;
  }

  .given {
    color: var(--ink);
    font-weight: 680;
  }

  .digit:not(.given, .placing) {
    animation: settle var(--quick) ease-out;
  }

  .placing {
    color: var(--reason);
    font-weight: 600;
  }

  .conflict .digit {
    color: var(--danger);
  }

  .notes {
    position: absolute;
    inset: 0;
  }

  .inset {
    scale: 0.66;
  }

  .note {
    --side: calc(var(--cell) * var(--slot, 0.3));
    position: absolute;
    width: var(--side);
    height: var(--side);
    border-radius: 50%;
    color: var(--soft);
    font-size: calc(var(--side) * 0.86);
    font-weight: 480;
    line-height: var(--side);
    text-align: center;
    translate: -50% -50%;
  }

  .corner {
    color: var(--accent);
    font-weight: 650;
  }

  .highlighted,
  .marked,
  .other,
  .struck {
    background: var(--badge);
    color: var(--card);
    font-weight: 680;
    box-shadow: 0 0 0 0.75px var(--badge);
  }

  .highlighted {
    --badge: var(--accent);
  }

  .marked {
    --badge: var(--reason);
  }

  .other {
    --badge: var(--other);
    border-radius: 18%;
  }

  .struck {
    --badge: var(--danger);
    text-decoration: line-through;
  }

  @keyframes settle {
    from {
      opacity: 0.4;
    }
  }
</style>
