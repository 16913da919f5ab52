<!-- Where a puzzle comes in as text, a link or a file. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Intake } from './intake.svelte';

  const { intake, oninput }: { intake: Intake; oninput: () => void } = $props();

  const id = $props.id();
  /** Rows keep their shape, but a puzzle on one line is better seen whole. */
  const wraps = $derived(!intake.text.trim().includes('\n'));
  let box: HTMLTextAreaElement;
  let picker: HTMLInputElement;

  /** Selects a line, counted from 1, and brings it into view. */
  export function find(line: number): void {
    const lines = box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
  }

  async function paste(): Promise<void> {
    try {
      intake.pasted(await navigator.clipboard.readText());
    } catch {
      // The browser or the person said no. The box takes an ordinary paste.
      box.select();
    }
  }

  function picked(): void {
    intake.open([...(picker.files ?? [])]);
    picker.value = '';
  }
</script>

<div class="stack">
  <div class="row">
    {#if 'clipboard' in navigator}
      <button class="button small" onclick={paste}><ClipboardPaste size={17} /> Paste</button>
    {/if}
    <button class="button small" onclick={() => picker.click()}>
      <FolderOpen size={17} /> Open a file
    </button>
    <input bind:this={picker} type="file" multiple hidden onchange={picked} />
  </div>
  <label class="soft" for={id}>Paste a puzzle as text or a link</label>
  <textarea
    bind:this={box}
    {id}
    class={['field', { wraps }]}
    rows="3"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    aria-invalid={intake.hasFailed && !intake.reports[0].file}
    {oninput}
    bind:value={() => intake.text, (text) => intake.typed(text)}></textarea>
</div>

<style>
  .stack {
    --gap: 8px;
  }

  .button {
    flex: 1;
  }

  textarea {
    max-height: 16lh;
    min-height: calc(3lh + 22px);
    font-family: ui-monospace, monospace;
    line-height: 1.25;
    resize: vertical;
    field-sizing: content;
    white-space: pre;
  }

  .wraps {
    white-space: pre-wrap;
    line-break: anywhere;
  }

  textarea[aria-invalid='true'] {
    border-color: var(--danger);
  }
</style>
