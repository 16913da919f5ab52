/** The service worker, which keeps the whole app on the device. */
class Offline {
  ready = $state(false);

  async start(): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    const { registerSW } = await import('virtual:pwa-register');
    registerSW({ immediate: true });
    await navigator.serviceWorker.ready;
    this.ready = true;
  }
}

export const offline = new Offline();
