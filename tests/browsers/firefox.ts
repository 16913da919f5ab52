import { launch, type KeyInput } from 'puppeteer-core';
import { program, type Driver } from './driver';

export async function firefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX_PATH ?? program('firefox-esr', 'firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  return {
    version: await browser.version(),
    // The visitor waits for the new page itself, in the same way in every browser.
    goto: (url) => page.evaluate(`location.href = ${JSON.stringify(url)}`),
    reload: () => page.evaluate('location.reload()'),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
