/** Tidies a window of 200 tabs by site, checks that no page is lost, and undoes it. */
import assert from 'node:assert/strict';
import { startMcp } from '../tests/support/mcp.ts';
import { startSite } from '../tests/support/site.ts';
import { namedPages, stripOf } from '../tests/support/strip.ts';
import { isQuick } from './support/timing.ts';

const TABS = isQuick ? 40 : 200;
const SITES = 12;

/** A tenth are copies of an earlier tab, and a twentieth are blank. */
function nameOf(index) {
  if (index % 20 === 14) return 'about:blank';
  return index % 10 === 9 ? nameOf(index - 7) : `site${index % SITES}/page${index}`;
}

const names = Array.from({ length: TABS }, (_, index) => nameOf(index));
const site = await startSite(namedPages('home', ...names.map((_, index) => `page${index}`)));
// One process a site, so that the tabs fit in a small machine's memory.
const mcp = await startMcp({ flags: ['--process-per-site'] });
const strip = stripOf(mcp, site);

async function timed(input) {
  const start = performance.now();
  const { data, isError } = await mcp.tab('tidy', input);
  assert(!isError, data.message);
  return { ...data, ms: Math.round(performance.now() - start) };
}

try {
  await strip.reset();
  for (let at = 0; at < TABS; at += 20) await strip.open(...names.slice(at, at + 20));
  const before = await strip.layout();

  const tidied = await timed();
  const left = (await strip.tabs()).map(({ url }) => url);
  const wanted = new Set(['home', ...names].filter((name) => name !== 'about:blank').map(strip.urlOf));
  const lost = wanted.difference(new Set(left)).size;
  const closed = `${tidied.duplicates_closed} duplicates and ${tidied.blank_closed} blank tabs closed`;
  console.log(`tidy ${TABS} tabs: ${tidied.ms} ms; ${tidied.groups.length} groups, ${closed}, ${lost} pages lost`);
  assert.deepEqual(left.toSorted(), [...wanted].sort());

  const undone = await timed({ undo: true });
  assert.deepEqual(await strip.layout(), before);
  console.log(`undo: ${undone.ms} ms; ${undone.reopened} tabs reopened, and the order is as it was`);
} finally {
  await mcp.close();
  site.close();
}
