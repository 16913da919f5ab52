<!-- A chart's figures as text. -->
<script lang="ts">
  interface Props {
    label: string;
    columns: readonly string[];
    rows: readonly (readonly (string | number)[])[];
  }

  const { label, columns, rows }: Props = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary class="soft">{label}</summary>
  {#if open}
    <table class="figures" aria-label={label}>
      <thead>
        <tr>
          {#each columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, at (at)}
          <tr>
            {#each row as value, column (column)}<td>{value}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  details {
    margin-bottom: -8px;
    border-top: 1px solid var(--hairline);
  }

  summary {
    padding: 10px 0 6px;
    cursor: pointer;
  }

  table {
    width: 100%;
    margin-bottom: 4px;
    border-collapse: collapse;
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 3px 0;
    text-align: right;
  }

  th {
    font-weight: 600;
  }

  tr > :first-child {
    text-align: left;
  }
</style>
