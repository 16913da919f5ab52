import { dev } from '$app/environment';
import { on } from 'svelte/events';
import { href } from '../links';

const CHECK_EVERY_MS = 3_600_000;

/** The service worker, which keeps the whole app on the device, and its updates. */
class Offline {
  /** `unavailable` is a page without HTTPS, or a browser that refuses to keep the app. */
  state = $state<'preparing' | 'ready' | 'unavailable'>('preparing');
  /** A newer version is on the device. This page stays as it is until `update` is called. */
  hasUpdate = $state(false);
  isDownloading = $state(false);
  private registration: ServiceWorkerRegistration | undefined;

  get ready(): boolean {
    return this.state === 'ready';
  }

  start(): void {
    const workers = serviceWorkers();
    if (!workers) {
      this.state = 'unavailable';
      return;
    }
    let { controller } = workers;
    if (controller) this.state = 'ready';
    controller?.postMessage({ type: 'PAGE_OPENED' });
    on(workers, 'controllerchange', () => {
      // A first worker has claimed the page, or another tab has taken an update.
      if (controller) this.hasUpdate = true;
      controller = workers.controller;
      this.state = 'ready';
    });
    on(window, 'online', () => void this.check());
    on(document, 'visibilitychange', () => document.hidden || void this.check());
    setInterval(() => void this.check(), CHECK_EVERY_MS);
    void this.check();
  }

  /** Looks for a new version, and takes up a first download that broke. False if it cannot look. */
  async check(): Promise<boolean> {
    const workers = serviceWorkers();
    if (!workers) return false;
    try {
      if (this.registration?.active) await this.registration.update();
      else this.follow(await workers.register(href('/sw.js'), { updateViaCache: 'none' }));
      return true;
    } catch {
      if (!this.ready) this.state = 'unavailable';
      return false;
    }
  }

  update(): void {
    const waiting = this.registration?.waiting;
    if (!waiting) return location.reload();
    on(waiting, 'statechange', () => waiting.state !== 'activating' && location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  private follow(registration: ServiceWorkerRegistration): void {
    this.registration = registration;
    const look = (): void => {
      const { installing, waiting, active } = registration;
      this.isDownloading = installing !== null;
      if (navigator.serviceWorker.controller || active?.state === 'activated') this.state = 'ready';
      else this.state = installing || waiting || active ? 'preparing' : 'unavailable';
      if (active && waiting && active !== waiting) this.hasUpdate = true;
      for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = look;
    };
    registration.onupdatefound = look;
    look();
  }
}

/** Where storage is denied, even asking for them throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return dev ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const offline = new Offline();
