import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MANUAL, renderManual } from '../../scripts/manual.ts';

test('docs/tools.md is what `npm run docs` writes', () => {
  expect(fs.readFileSync(MANUAL, 'utf8')).toBe(renderManual());
});
