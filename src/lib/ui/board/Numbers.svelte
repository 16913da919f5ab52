<!-- Row and column numbers, for finding the cells that an explanation names. They take no room. -->
<script lang="ts">
  interface Props {
    size: number;
    /** Lie over the edge cells, as they must on a board that fills its window. */
    inside: boolean;
  }

  const { size, inside }: Props = $props();
</script>

<div class={['numbers figures', { inside }]} aria-hidden="true">
  {#each ['columns', 'rows'] as edge (edge)}
    <div class={edge}>
      {#each { length: size }, line}<span data-number={line + 1}></span>{/each}
    </div>
  {/each}
</div>

<style>
  .numbers {
    --depth: clamp(8px, var(--cell) * 0.25, 16px);
    --out: calc(-100% - 2px);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    color: var(--soft);
    font-size: min(var(--depth), 13px);
    font-weight: 550;
    line-height: 1;
    pointer-events: none;
  }

  .inside {
    --depth: 10px;
    --out: 0px;
    font-size: 8px;
  }

  .columns,
  .rows {
    position: sticky;
    display: flex;
    grid-area: 1 / 1;
  }

  .columns {
    top: 0;
    height: var(--depth);
    translate: 0 var(--out);
  }

  .rows {
    left: 0;
    flex-direction: column;
    width: var(--depth);
    translate: var(--out) 0;
  }

  span {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-width: 0;
    min-height: 0;
  }

  span::before {
    content: attr(data-number);
    border-radius: 2px;
    background: var(--page);
  }

  /* On its side, a small phone has next to no room above the board. */
  @media (max-height: 380px) {
    .numbers:not(.inside) .columns {
      translate: 0 -70%;
    }
  }
</style>
