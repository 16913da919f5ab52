import { on } from 'svelte/events';

/** Chromium's offer to install. No standard names it. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the app is installed, and how it can be. */
class Installation {
  installed = $state(false);
  private prompt = $state.raw<InstallPrompt>();

  start(): void {
    const onHomeScreen = Reflect.get(navigator, 'standalone') === true;
    this.installed = onHomeScreen || matchMedia('(display-mode: standalone)').matches;
    on(window, 'beforeinstallprompt', (event) => {
      // Otherwise the browser shows its own banner, on arrival.
      event.preventDefault();
      this.prompt = event as InstallPrompt;
    });
    on(window, 'appinstalled', () => (this.installed = true));
  }

  /** `menu` is any other browser, which may or may not have a command for it. */
  get way(): 'prompt' | 'ios' | 'menu' {
    if (this.prompt) return 'prompt';
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    const { userAgent, maxTouchPoints } = navigator;
    const isPad = userAgent.includes('Macintosh') && maxTouchPoints > 1;
    return isPad || /iPhone|iPad|iPod/.test(userAgent) ? 'ios' : 'menu';
  }

  install(): void {
    this.prompt?.prompt().catch(() => undefined);
    // A prompt works only once.
    this.prompt = undefined;
  }
}

export const installation = new Installation();
