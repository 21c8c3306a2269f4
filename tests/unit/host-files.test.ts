import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { readAllowedFile, safeFileName, writeNewFile } from '../../host/link/files.ts';
import { MAX_FILE_BYTES } from '../../lib/protocol/bridge.ts';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'tw-files-'));
const at = (file) => path.join(root, file);
afterAll(() => fs.rmSync(root, { recursive: true }));

const FILES = `ok/a.txt ok/..dots.txt ok-too/b.txt secret.txt ok/home/state.json ok/launched/History
  ok/chrome/Default/Cookies site/look.css site/.env`.split(/\s+/);
for (const file of [...FILES, 'ok/chrome/Local State']) {
  fs.mkdirSync(path.dirname(at(file)), { recursive: true });
  fs.writeFileSync(at(file), file);
}
fs.symlinkSync(at('secret.txt'), at('ok/link.txt'));
fs.symlinkSync(root, at('ok/up'));
fs.symlinkSync(at('ok'), at('alias'));
fs.symlinkSync(at('site/.env'), at('site/env.css'));
vi.stubEnv('TABWRIGHT_HOME', at('ok/home'));

const rules = (more) => ({ allowDirs: [at('ok')], allowFiles: new Set(), outputDir: at('out'), ...more });
const read = (file, more) => readAllowedFile(`${root}/${file}`, rules(more), [at('ok/launched')]);

test('a file in an allowed folder is read with its name and type', async () => {
  expect(await read('ok/a.txt')).toEqual({ name: 'a.txt', type: 'text/plain', base64: btoa('ok/a.txt') });
  await expect(read('ok/..dots.txt')).resolves.toBeDefined();
  await expect(read('ok/a.txt', { allowDirs: [at('alias')] })).resolves.toBeDefined();
});

test.each(['secret.txt', 'missing.txt', 'ok-too/b.txt', 'ok/../secret.txt', 'ok/link.txt', 'ok/up/secret.txt'])(
  '%s is outside the allowed folder',
  (file) => expect(read(file)).rejects.toMatchObject({ code: 'file_not_allowed' }),
);

test.each(['ok/home/state.json', 'ok/launched/History', 'ok/chrome/Default/Cookies'])(
  '%s is never read, even when it is named',
  (file) => expect(read(file, { allowFiles: new Set([at(file)]) })).rejects.toMatchObject({ code: 'file_not_allowed' }),
);

test('naming a file allows that file alone', async () => {
  const named = { allowDirs: [], allowFiles: new Set([at('secret.txt'), at('ok')]) };
  await expect(read('secret.txt', named)).resolves.toBeDefined();
  await expect(read('ok/a.txt', named)).rejects.toMatchObject({ code: 'file_not_allowed' });
});

test('a previewed page may read the assets beside it, and nothing else there', async () => {
  const preview = { assetDir: at('site') };
  await expect(read('site/look.css', preview)).resolves.toMatchObject({ type: 'text/css' });
  await expect(read('site/.env', preview)).rejects.toMatchObject({ code: 'file_not_allowed' });
  await expect(read('site/env.css', preview)).rejects.toMatchObject({ code: 'file_not_allowed' });
});

test('what is missing, not a file, or too large is refused by name', async () => {
  execFileSync('mkfifo', [at('ok/pipe')]);
  fs.writeFileSync(at('ok/huge.bin'), '');
  fs.truncateSync(at('ok/huge.bin'), MAX_FILE_BYTES + 1);
  await expect(read('ok/none.txt')).rejects.toThrow('does not exist');
  await expect(read('ok/pipe')).rejects.toThrow('not a regular file');
  await expect(read('ok/huge.bin')).rejects.toThrow('is 65 MiB, and the limit is 64 MiB');
});

test('a made file overwrites nothing, and can be read back', async () => {
  const own = rules();
  const made = await Promise.all(
    ['one', 'two'].map((text) => writeNewFile({ name: 'r.csv', base64: btoa(text) }, own)),
  );
  expect(made.toSorted()).toEqual([at('out/r (2).csv'), at('out/r.csv')]);
  expect(made.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['one', 'two']);
  await expect(readAllowedFile(made[0], own, [])).resolves.toMatchObject({ base64: btoa('one') });
});

test('any name becomes one visible file name', () => {
  expect(['../../x.csv', '.bashrc', 'CON.txt', '订单 2.xlsx', ''].map(safeFileName)).toEqual([
    '_.._x.csv',
    'file.bashrc',
    '_CON.txt',
    '订单 2.xlsx',
    'file',
  ]);
  const part = fc.oneof(fc.constantFrom('..', '/', '\\', '.', ' ', '长'.repeat(90)), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const name = safeFileName(parts.join(''));
      expect(name).toMatch(/^(?![-.\s])[^/\\:\p{Cc}]+(?<![. ])$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(200);
    }),
  );
});
