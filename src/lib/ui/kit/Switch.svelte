<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, detail, checked, onchange }: Props = $props();
</script>

<label class="spread">
  <span>
    {label}
    {#if detail}<span class="soft">{detail}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {checked}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
</label>

<style>
  label {
    min-height: 44px;
    cursor: pointer;
  }

  .soft {
    display: block;
  }

  input {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    border-radius: 14px;
    background: radial-gradient(circle, var(--card) 10.5px, transparent 11.5px) 0 / 28px no-repeat
      var(--edge);
    appearance: none;
    cursor: pointer;
    transition: background var(--quick);
  }

  input:checked {
    background-color: var(--accent);
    background-position: 18px;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
