<!-- The two main buttons. Each keeps its place and the focus while its meaning changes. -->
<script lang="ts">
  import type { Intake } from './intake.svelte';
  import type { Solver } from './solver.svelte';

  interface Props {
    solver: Solver;
    intake: Intake;
    onsolve: (watching: boolean) => void;
  }

  interface Action {
    readonly label: string;
    readonly run: () => void;
    readonly isQuiet?: boolean;
    readonly disabled?: boolean;
  }

  const { solver, intake, onsolve }: Props = $props();

  const cancel = (run: () => void): Action => ({ label: 'Cancel', run, isQuiet: true });

  const main = $derived.by((): Action => {
    if (intake.doing) return cancel(() => intake.dismiss());
    if (solver.mending.busy) return cancel(() => solver.mending.cancel());
    if (solver.isWorking) return cancel(() => solver.cancel());
    const isAtEnd = solver.playback.at === Infinity;
    if (solver.isShowing && isAtEnd && solver.job?.state === 'done' && solver.job.steps > 0) {
      return { label: 'Watch the steps', run: () => onsolve(true) };
    }
    if (solver.isShowing && !isAtEnd) {
      return { label: 'Show the solution', run: () => solver.playback.goTo(Infinity) };
    }
    const isStopped = solver.isShowing && solver.job && solver.job.state !== 'done';
    return { label: isStopped ? 'Find the rest' : 'Solve', run: () => onsolve(false) };
  });

  const other = $derived<Action>(
    solver.isShowing
      ? { label: 'Back to the clues', run: () => solver.hide() }
      : { label: 'Step by step', run: () => onsolve(true), disabled: main.label === 'Cancel' },
  );

  let pressed: string | undefined;

  /** The second click of a double click was meant for the button as it was. */
  function press({ detail }: MouseEvent, action: Action): void {
    if (detail > 1 && action.label !== pressed) return;
    pressed = action.label;
    action.run();
  }
</script>

<div class="actions">
  <button class="button" disabled={other.disabled} onclick={(event) => press(event, other)}>
    {other.label}
  </button>
  <button class={['button', { primary: !main.isQuiet }]} onclick={(event) => press(event, main)}>
    {main.label}
  </button>
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .button {
    padding: 0 4px;
    line-height: 1.1;
  }
</style>
