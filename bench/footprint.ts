/** What the extension costs while idle, and while it keeps a background tab drawing. */
import { setTimeout as sleep } from 'node:timers/promises';
import { startMcp } from '../tests/support/mcp.ts';
import { startSite } from '../tests/support/site.ts';
import { isQuick } from './support/timing.ts';

/** Shorter than the 10 s after which a tab is left to rest. */
const WINDOW_MS = isQuick ? 2000 : 8000;
const site = await startSite({
  '/still': '<h1>Still</h1>',
  '/moving':
    '<style>@keyframes turn { to { rotate: 1turn } }</style><h1 style="animation:turn 2s infinite">Moving</h1>',
});
const mcp = await startMcp();

async function report(state) {
  const seconds = async () =>
    (await mcp.cdp('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await sleep(1000);
  const before = await seconds();
  await sleep(WINDOW_MS);
  console.log(`${state}: ${((((await seconds()) - before) * 100_000) / WINDOW_MS).toFixed(1)}% of a core`);
}

try {
  await mcp.cdp('Target.createTarget', { url: site.url('/still?user') });
  await sleep(3000);
  await report('The whole browser, with no session');
  const { attached } = (await mcp.evaluate(() => chrome.debugger.getTargets())).find(({ url }) =>
    url.endsWith('?user'),
  );
  const scripts = await mcp.evaluate(async () => [
    ...(chrome.runtime.getManifest().content_scripts ?? []),
    ...(await chrome.scripting.getRegisteredContentScripts()),
  ]);
  console.log(`In the user's tab: ${scripts.length} content scripts, debugger ${attached ? '' : 'not '}attached`);
  for (const page of ['still', 'moving']) {
    await mcp.session('create', { url: site.url(`/${page}`), background: true });
    await report(`A ${page} page kept drawing in the background`);
    await sleep(2000);
    await report('The same, once at rest');
    await mcp.session('close');
  }
} finally {
  await mcp.close();
  site.close();
}
