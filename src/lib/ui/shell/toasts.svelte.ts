interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 12_000;

/** One passing message at a time. */
class Toasts {
  current = $state.raw<Toast>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string, action?: Toast['action']): void {
    clearTimeout(this.timer);
    this.current = { text, action };
    this.timer = setTimeout(() => this.dismiss(), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  }

  dismiss(): void {
    this.current = undefined;
  }
}

export const toasts = new Toasts();
