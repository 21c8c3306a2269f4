/** The share of visible controls in Chrome's full accessibility tree that a snapshot has, by role and name. */
import { startMcp } from '../tests/support/mcp.ts';
import { compareWithChrome } from '../tests/support/oracle.ts';
import { driver } from '../tests/support/pages.ts';
import { serveThirdPartyPages } from './support/third-party.ts';
import { isQuick } from './support/timing.ts';

const WANTED_PERCENT = 99;

const [{ pages, close }, mcp] = await Promise.all([serveThirdPartyPages(), startMcp()]);
const tab = driver(mcp);
let [controls, matched] = [0, 0];
try {
  for (const { name, url } of isQuick ? pages.slice(0, 3) : pages) {
    await tab.act('navigate', { url });
    const { count, missing } = await compareWithChrome(mcp, url, (await tab.readAll()).text);
    controls += count;
    matched += count - missing.length;
    console.log(
      `${count - missing.length}/${count} ${name}`,
      ...[...new Set(missing)].slice(0, 8).map((key) => `\n  ${key}`),
    );
  }
} finally {
  close();
  await mcp.close();
}
const percent = (100 * matched) / controls;
console.log(`${matched} of ${controls} controls: ${percent.toFixed(2)}%`);
if (percent < WANTED_PERCENT) process.exitCode = 1;
