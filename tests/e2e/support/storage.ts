import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './player';

/** Every record of a store, read past the app. */
export function recordsOf<Value = Record<string, unknown>>(page: Page, store: string) {
  return page.evaluate(async (store) => {
    const result = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('hence'));
    const records = await result(database.transaction(store).objectStore(store).getAll());
    database.close();
    return records as Value[];
  }, store);
}

export function plant(page: Page, store: string, record: object) {
  return page.evaluate(
    ([store, record]) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('hence');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          transaction.objectStore(store).put(record);
          transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
    [store, record] as const,
  );
}

export async function downloadBackup(page: Page) {
  const downloading = page.waitForEvent('download', { timeout: 0 });
  await button(page, 'Make a backup').click();
  return (await downloading).path();
}

export function chooseBackup(page: Page, file: Parameters<Locator['setInputFiles']>[0]) {
  return page.getByLabel('Backup file').setInputFiles(file);
}

export async function visitHomeUntilReady(page: Page) {
  await page.goto('');
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
}

/** A built site's files, by their addresses within it. */
export function filesOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/** "", "play/" and so on. */
export function routesOf(folder: string) {
  const pages = [...filesOf(folder).keys()].filter((file) => file.endsWith('index.html'));
  return pages.map((page) => page.replace('index.html', ''));
}
