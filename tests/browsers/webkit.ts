import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen } from '../../scripts/site-server';
import { program, until, type Driver } from './driver';

/** WebKitGTK's MiniBrowser on a virtual screen, driven by plain WebDriver requests. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'hence-webkit-'));
  const driver = program('WebKitWebDriver', 'webkit2gtk-driver');
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  const server = spawn(program('xvfb-run', 'xvfb xauth'), [...screen, driver, `--port=${port}`], {
    env: { ...process.env, HOME: home },
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => {
    process.off('exit', stop);
    process.kill(-server.pid!);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  // It has a process group of its own, which Ctrl+C would not reach.
  process.on('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const request = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };

  try {
    await until('WebKitWebDriver to start', () => request('/status'));
    const options = { binary: miniBrowser(), args: ['--automation'] };
    const { sessionId, capabilities } = await request('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    const session = `/session/${sessionId}`;
    const send = (path: string, body?: object) => request(session + path, body);
    const act = (type: string, actions: object[]) =>
      send('/actions', { actions: [{ type, id: type, actions }] });
    await send('/window/rect', { width: 430, height: 900 });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => send('/url', { url }),
      reload: () => send('/refresh', {}),
      evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      press: (value) =>
        act('key', [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
      close: () => request(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

function miniBrowser() {
  const found = readdirSync('/usr/lib')
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}`))
    .map((folder) => join(folder, 'MiniBrowser'))
    .find(existsSync);
  if (!found) throw new Error('MiniBrowser was not found. Run: apt-get install webkit2gtk-driver');
  return found;
}

async function freePort() {
  const site = await listen(() => undefined);
  await site.stop();
  return new URL(site.url).port;
}
