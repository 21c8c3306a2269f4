import fs from 'node:fs';
import { expect, test } from 'vitest';
import config from '../../wxt.config.ts';

test('the manual justifies exactly the permissions that the manifest asks for', () => {
  const manual = fs.readFileSync(new URL('../../docs/permissions.md', import.meta.url), 'utf8');
  const justified = [...manual.matchAll(/^\| `(.+?)`/gm)].map(([, name]) => name);
  const { permissions, host_permissions, externally_connectable, web_accessible_resources } = config.manifest;
  expect([...permissions, ...host_permissions].sort()).toEqual(justified.sort());
  expect(externally_connectable ?? web_accessible_resources).toBeUndefined();
});
