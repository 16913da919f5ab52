<!-- As many of the last weeks as fit, up to a year. A day's square grows with its solves. -->
<script lang="ts">
  import { addDays } from '../../engine/core/dates';
  import { countOf } from '../../engine/core/words';
  import { dateName, dayOf, monthName, shortDateName, WEEKDAYS, weekOf } from '../daily/calendar';
  import { today } from '../daily/today';
  import AsTable from './AsTable.svelte';
  import { activityOf, type Win } from './figures';

  const { wins }: { wins: readonly Win[] } = $props();

  const [LEFT, TOP, LEAST_PITCH, MOST_WEEKS] = [16, 16, 14, 53];
  /** The least number of solves for each size of square. */
  const GRADES = [1, 2, 4, 8];

  let width = $state(300);
  const count = $derived(
    Math.max(1, Math.min(MOST_WEEKS, Math.floor((width - LEFT) / LEAST_PITCH))),
  );
  const pitch = $derived(Math.max(LEAST_PITCH, (width - LEFT) / count));
  const activity = $derived(activityOf(wins));
  const weeks = $derived(
    Array.from({ length: count }, (_, at) =>
      weekOf(addDays(today(), 7 * (at + 1 - count))).filter((date) => date <= today()),
    ),
  );
  const active = $derived(weeks.flat().filter((date) => activity.has(date)));
  const solves = $derived(active.reduce((sum, date) => sum + (activity.get(date) ?? 0), 0));
  const description = $derived(
    `${countOf(solves, 'solve')} on ${countOf(active.length, 'day')} since ${dateName(weeks[0][0])}`,
  );
</script>

{#snippet square(left: number, top: number, solved: number)}
  {const side = $derived(pitch - 2.5)}
  {const grade = $derived(GRADES.filter((least) => solved >= least).length)}
  {const inner = $derived(side * (0.28 + 0.18 * grade))}
  <rect x={left} y={top} width={side} height={side} rx="3" />
  {#if grade > 0}
    <rect
      class="solved"
      x={left + (side - inner) / 2}
      y={top + (side - inner) / 2}
      width={inner}
      height={inner}
      rx={inner / 4}
    />
  {/if}
{/snippet}

<div bind:clientWidth={width}>
  <svg class="chart" height={TOP + 7 * pitch} role="img" aria-label={description}>
    {#each [0, 2, 4, 6] as row (row)}
      <text y={TOP + row * pitch + 10}>{WEEKDAYS[row][0]}</text>
    {/each}
    {#each weeks as week, column (week[0])}
      {#if dayOf(week[0]) <= 7 && column < count - 1}
        <text x={LEFT + column * pitch} y="10">{monthName(week[0]).slice(0, 3)}</text>
      {/if}
      {#each week as date, row (date)}
        {const solved = $derived(activity.get(date) ?? 0)}
        <g>
          <title>{shortDateName(date)}: {countOf(solved, 'solve')}</title>
          {@render square(LEFT + column * pitch, TOP + row * pitch, solved)}
        </g>
      {/each}
    {/each}
  </svg>
</div>
<div class="row soft key" aria-hidden="true">
  <span>{description}</span>
  <span>
    1
    <svg width={GRADES.length * pitch - 2} height={pitch - 2}>
      {#each GRADES as least, at (least)}{@render square(at * pitch, 0, least)}{/each}
    </svg>
    {GRADES.at(-1)}+
  </span>
</div>
<AsTable
  label="These days as a table"
  columns={['Date', 'Solved']}
  rows={active.map((date) => [shortDateName(date), activity.get(date) ?? 0]).reverse()}
/>

<style>
  .chart {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--soft);
    font-size: 11px;
  }

  rect {
    fill: var(--well);
  }

  .solved {
    fill: var(--accent);
  }

  .key {
    justify-content: space-between;
    gap: 4px 16px;
    font-size: 0.75rem;
  }

  .key span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
</style>
