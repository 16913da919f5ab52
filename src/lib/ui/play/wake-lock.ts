import { on } from 'svelte/events';

/** Keeps the screen on, where the platform allows. Returns how to stop. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the page is hidden.
  const request = (): void => {
    if (document.visibilityState !== 'visible' || !('wakeLock' in navigator)) return;
    lock = navigator.wakeLock.request('screen').catch(() => undefined);
  };
  const stop = on(document, 'visibilitychange', request);
  request();
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
