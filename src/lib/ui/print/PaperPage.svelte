<!-- One printed page. Every length follows from its width, so the screen shows a true miniature. -->
<script lang="ts" module>
  import type { Printable } from './print-order';

  export interface Figure {
    readonly puzzle: Printable;
    readonly number: number;
    readonly answer?: string;
    /** Stands in place of the title. */
    readonly remark?: string;
  }
</script>

<script lang="ts">
  import { sizeOf } from '../../play/saved-game';
  import { kindName } from '../names';
  import { ARRANGEMENTS, type PerPage } from './paper';
  import PaperGrid from './PaperGrid.svelte';

  interface Props {
    heading: string;
    figures: readonly Figure[];
    perPage: PerPage;
    /** The page is for playing on, so it gives the rules of 0hh1. */
    withRules?: boolean;
  }

  const { heading, figures, perPage, withRules = false }: Props = $props();
  const { across, side, gap } = $derived(ARRANGEMENTS[perPage]);
</script>

<div class="paper">
  <div class="page">
    <div class="head">
      <h2>{heading}</h2>
      <span>Hence</span>
    </div>
    <div class="figures" style:--across={across} style:--side="{side}cqw" style:--above="{gap}cqw">
      {#each figures as { puzzle, number, answer, remark } (number)}
        <figure>
          <figcaption>
            <b>{number}</b>
            <span class="title">{remark ?? puzzle.title ?? ''}</span>
            <span>{kindName(sizeOf(puzzle), puzzle.grade?.level)}</span>
          </figcaption>
          <PaperGrid {puzzle} solution={answer} label="{answer ? 'Answer' : 'Puzzle'} {number}" />
        </figure>
      {/each}
    </div>
    {#if withRules && figures.some(({ puzzle }) => puzzle.game === '0hh1')}
      <p>
        0hh1: write 1 or 0 in every cell. No three alike may stand next to each other in a row or
        column. Each row and column has as many 1s as 0s. No two rows are the same, and no two
        columns.
      </p>
    {/if}
  </div>
</div>

<style>
  .paper {
    padding: 7%;
    border: 1px solid var(--hairline);
    border-radius: 4px;
    background: #fff;
    color: #000;
    forced-color-adjust: none;
  }

  /* 180 by 243 mm: within the margins of Letter, which is shorter, and of A4, which is narrower. */
  .page {
    display: flex;
    flex-direction: column;
    aspect-ratio: 180 / 243;
    container-type: size;
  }

  .page > * {
    font-size: 1.8cqw;
    line-height: 1.3;
  }

  .head,
  figcaption {
    display: flex;
    align-items: baseline;
    gap: 0.8em;
    white-space: nowrap;
  }

  h2,
  .title {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  h2 {
    font-size: 1.3em;
  }

  .figures {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), var(--side));
    place-content: start center;
    gap: var(--above) 6cqw;
    padding-top: var(--above);
  }

  figcaption {
    padding-bottom: 0.4cqw;
  }

  .page > p {
    font-size: 1.55cqw;
  }

  @media print {
    .paper {
      width: min(100%, 180mm);
      margin: auto;
      padding: 0;
      border: 0;
      break-inside: avoid;
    }

    .paper:not(:last-child) {
      break-after: page;
    }
  }
</style>
