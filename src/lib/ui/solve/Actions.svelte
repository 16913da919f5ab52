<!-- The main buttons. Solve and Cancel are one, so that it keeps its place and the focus. -->
<script lang="ts">
  import type { Intake } from './intake.svelte';
  import type { Solver } from './solver.svelte';

  interface Props {
    solver: Solver;
    intake: Intake;
    onsolve: (watching: boolean) => void;
  }

  const { solver, intake, onsolve }: Props = $props();

  const cancel = $derived.by(() => {
    if (intake.doing) return () => intake.dismiss();
    if (solver.mending.busy) return () => solver.mending.cancel();
    return solver.isWorking ? () => solver.cancel() : undefined;
  });
  const isSolved = $derived(solver.isShowing && solver.playback.at === Infinity);
  let main: HTMLButtonElement;
  let wasCancel = false;

  /** The second click of a double click was meant for the button as it was. */
  function press({ detail }: MouseEvent): void {
    if (detail > 1 && wasCancel !== Boolean(cancel)) return;
    wasCancel = Boolean(cancel);
    if (cancel) cancel();
    else onsolve(false);
  }

  function edit(): void {
    solver.hide();
    main.focus();
  }
</script>

<div class="actions">
  {#if solver.isShowing}
    <button class="button edit" aria-label="Edit the clues" onclick={edit}>Edit</button>
  {/if}
  <button
    class={['button', { primary: isSolved }]}
    disabled={cancel && !solver.isShowing}
    onclick={() => onsolve(true)}
  >
    Step by step
  </button>
  <button bind:this={main} class={['button', { primary: !cancel && !isSolved }]} onclick={press}>
    {cancel ? 'Cancel' : 'Solve'}
  </button>
</div>

<style>
  .actions {
    display: flex;
    gap: 8px;
  }

  .button {
    flex: 1;
    padding: 0 4px;
    white-space: nowrap;
  }

  .edit {
    flex: 0.6;
  }
</style>
