import 'fake-indexeddb/auto';
import fs from 'node:fs';
import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { latestEntries } from '../../lib/store/chats.ts';
import { db } from '../../lib/store/db.ts';
import { approvalMode } from '../../lib/store/safety.ts';
import { listSecrets } from '../../lib/store/secrets.ts';

// Never change these two files. A new schema gets a new version, an upgrade, and samples of its own.
const read = (name) => fs.readFileSync(new URL(`../fixtures/safety/${name}`, import.meta.url), 'utf8');
const { stores, rowsOutsideBackups } = JSON.parse(read('database-v1.json'));
const backedUp = read('backup-v1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(Array.isArray);

test('a database of version 1 opens with all that it held', async () => {
  const old = new Dexie(db.name);
  old.version(1).stores(stores);
  for (const [table, row] of [...backedUp, ...rowsOutsideBackups]) await old.table(table).put(row);
  const counts = await Promise.all(old.tables.map(async (table) => [table.name, await table.count()]));
  old.close();

  for (const [name, count] of counts) expect(await db.table(name).count(), name).toBe(count);
  expect((await latestEntries('sample-chat', 9)).map(({ kind }) => kind)).toEqual(['user', 'step', 'text']);
  expect(await db.chats.orderBy('updatedAt').last()).toMatchObject({ title: 'Open the shop 商店' });
  expect(await db.schedules.where({ workflow: 'search-shop' }).count()).toBe(1);
  expect(await listSecrets()).toEqual([{ name: 'shop', origin: 'https://shop.example' }]);
  expect(await approvalMode.get()).toBe('every');
});

test('the schema does not change without a new version', () => {
  const sources = ({ schema }) => [schema.primKey, ...schema.indexes].map(({ src }) => src).join(', ');
  const now = Object.fromEntries(db.tables.map((table) => [table.name, sources(table)]));
  expect(db.verno > 1 ? stores : now).toEqual(stores);
});
