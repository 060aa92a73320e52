import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { buildTable } from '../../scripts/table/build.ts';

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Builds the Table and starts Chromium for one test file. Gives the function that opens a page. */
export function withTable() {
  let folder = '';
  let browser: Browser;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'rules-lawyer-'));
    await buildTable(undefined, folder);
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  /** Opens a link, offline if it is to the built files. The test fails if the console shows an error. */
  return async (link, viewport = { width: 1440, height: 900 }) => {
    const url = new URL(link, pathToFileURL(join(folder, 'index.html')));
    const page = await browser.newPage({ viewport, offline: url.protocol === 'file:' });
    const errors = [];
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url.href);
    await page.getByLabel('No delays').check();
    return page;
  };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
export const seeText = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function useSeed(page, seed) {
  await press(page, 'Players');
  await page.getByLabel('Seed').fill(String(seed));
  await page.keyboard.press('Enter');
}

export async function openFile(page, file) {
  await press(page, 'Files');
  await page.locator('input[type=file]').setInputFiles(file);
}

/** Clicks a Save button, and gives the path of the file. */
export async function save(page, what, folder) {
  await press(page, 'Files');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, `Save ${what}`)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
