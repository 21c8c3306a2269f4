/** Opens a browser with the extension, its panel, and a page to try it on. With `--dev`, changes reload by themselves. */
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { keepOpen, outputDir } from '../host/cli/serve.ts';
import { home } from '../host/home.ts';
import type { Chrome } from '../host/launch/chrome.ts';
import { hasDisplay, launch } from '../host/launch/launch.ts';
import { describeError } from '../host/report.ts';
import { EXTENSION_ID } from '../lib/protocol/identity.ts';

const dev = process.argv.includes('--dev');
const headless = process.argv.includes('--headless') || !hasDisplay();
const name = dev ? 'dev' : 'demo';

async function serveDemo(): Promise<string> {
  const page = fs.readFileSync(new URL('demo/index.html', import.meta.url));
  const server = http.createServer((_, response) => response.setHeader('content-type', 'text/html').end(page));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://localhost:${(server.address() as AddressInfo).port}/`;
}

async function startDevServer(): Promise<string> {
  const { createServer } = await import('wxt');
  await (await createServer({ webExt: { disabled: true } })).start();
  return fs.realpathSync('.output/chrome-mv3-dev');
}

/** Only a user's gesture opens a side panel, so this presses the toolbar icon. */
async function openPanel(chrome: Chrome): Promise<void> {
  type Targets = { targetInfos: { targetId: string; url: string }[] };
  const { targetInfos } = await chrome.send<Targets>('Target.getTargets', { filter: [{ type: 'tab' }] });
  const tab = targetInfos.find((target) => target.url === url) ?? targetInfos[0];
  await chrome.send('Extensions.triggerAction', { id: EXTENSION_ID, targetId: tab?.targetId });
}

const url = await serveDemo();
const HOW_TO_CONNECT = `Tabwright is running without a window, as the browser "${name}". From another terminal:

  node bin/tabwright.js session create ${url}
  node bin/tabwright.js page click --name "Add Green tea"

An MCP client connects with: node ${fs.realpathSync('bin/tabwright.js')} mcp
Ctrl+C stops it.`;
const WHAT_TO_TRY = `Tabwright is open. Choose a model in its panel, then ask: "Order two green teas for Ada, 1 Mill Lane, Leeds".
Close the browser, or press Ctrl+C, to stop.`;

try {
  const browser = launch({
    name,
    url,
    headless,
    // Without a window, nobody could answer.
    ask: !headless,
    extension: dev ? await startDevServer() : undefined,
    profile: home(`${name}-profile`),
    downloads: outputDir({ allowDir: [] }),
    allowDir: [],
    browserArg: [],
    shared: true,
  });
  await keepOpen(browser, async () => {
    if (!headless) await openPanel(browser.chrome).catch(() => console.log('Click its toolbar icon for the panel.'));
    console.log(headless ? HOW_TO_CONNECT : WHAT_TO_TRY);
  });
  process.exit();
} catch (error) {
  console.error(describeError(error));
  process.exit(1);
}
