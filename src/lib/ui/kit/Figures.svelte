<!-- A few headline numbers, side by side. -->
<script lang="ts">
  const { figures }: { figures: readonly (readonly [label: string, value: string])[] } = $props();
</script>

<dl class="card">
  {#each figures as [label, value] (label)}
    <div>
      <dt class="soft">{label}</dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-flow: column;
    padding: 14px 0;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0 6px;
    text-align: center;
  }

  div + div {
    border-left: 1px solid var(--hairline);
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font-size: clamp(1.125rem, 5.6vw, 1.5rem);
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
</style>
