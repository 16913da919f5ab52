<script lang="ts">
  import type { Puzzle } from '../../play/saved-game';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import { cellSide, PER_PAGE, SMALLEST_CELL_TO_FILL } from './paper';
  import type { PrintOptions } from './print-order';

  interface Props {
    puzzles: readonly Puzzle[];
    options: PrintOptions;
    onchange: (options: PrintOptions) => void;
  }

  const { puzzles, options, onchange }: Props = $props();
  const { perPage, answers } = $derived(options);
  const side = $derived(cellSide(puzzles, perPage));
</script>

<Choice
  label="Puzzles on a page"
  options={PER_PAGE.map((value) => ({ value, label: String(value) }))}
  value={perPage}
  onchange={(chosen) => onchange({ perPage: chosen, answers })}
/>
{#if side < SMALLEST_CELL_TO_FILL}
  <p class="soft">The smallest cells will be {side.toFixed(1)} mm wide: tight for a pen.</p>
{/if}
<Switch
  label="Answers"
  detail="On pages of their own, at the end"
  checked={answers}
  onchange={(chosen) => onchange({ perPage, answers: chosen })}
/>
