import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { ALL_TOOLS } from '../../lib/protocol/catalog.ts';
import { MANUAL } from '../../scripts/manual.ts';
import { DELIVERY, preparePage } from '../fixtures/delivery.ts';
import { makeMachine } from '../support/command-line.ts';
import { html } from '../support/pages.ts';
import { colorIn } from '../support/pixels.ts';
import { startProvider } from '../support/provider.ts';
import { saveSetting } from '../support/settings.ts';
import { startSite } from '../support/site.ts';

function examples() {
  const sections = fs.readFileSync(MANUAL, 'utf8').split(/^## /m).slice(1);
  return sections.flatMap((section) =>
    [...section.matchAll(/^```json\n(.*)/gm)].map(([, json]) => ({
      tool: section.split('\n')[0],
      call: JSON.parse(json),
    })),
  );
}

test('every example in docs/tools.md runs', async () => {
  test.slow();
  const machine = makeMachine();
  const site = await startSite({ '/': DELIVERY, '/own': html('The user reads this') });
  fs.writeFileSync(path.join(machine.dir, 'receipt.txt'), 'Paid');
  fs.writeFileSync(path.join(machine.dir, 'report.html'), '<h1>Report</h1>');
  const browser = await machine.launch('--name', 'work');
  const agent = await machine.connect('reader', '--allow-dir', machine.dir);
  const provider = await startProvider(async ({ images }) => {
    const { width, height, box } = await colorIn(browser, images[0].toString('base64'), 'red');
    const box_2d = [box[1] / height, box[0] / width, box[3] / height, box[2] / width].map((edge) => edge * 1000);
    return JSON.stringify({ found: true, box_2d: box_2d.map(Math.round) });
  });
  await saveSetting(browser, 'visionModel', { ...provider.choice, model: 'gemini-scripted' });

  const usersTab = () => browser.evaluate(async (url) => (await chrome.tabs.create({ url })).id, site.url('/own'));
  const page = async (action, input) => (await agent.page(action, input)).data;
  const ownTab = async () => ({ tab: (await agent.tab('active')).data.tab_id });
  /** What an example takes for granted. Ids and handles that only a running browser knows replace its own. */
  const setUp = {
    'session attach_current': async () => void (await usersTab()),
    'session attach': async () => ({ session: (await agent.session('release')).data.session_id }),
    'tab activate': ownTab,
    'tab attach': async () => ({ tab: await usersTab() }),
    'tab attach_batch': async () => ({ tabs: [await usersTab()] }),
    'tab detach': ownTab,
    'tab move': ownTab,
    'workflow save': async () => void (await agent.page('fill', { name: 'City', text: 'Oslo' })),
  };

  try {
    const all = examples();
    expect(all).toHaveLength(Object.values(ALL_TOOLS).flatMap(({ actions }) => Object.keys(actions)).length);
    for (const { tool, call } of all) {
      const name = `${tool.replace('browser_', '')} ${call.action}`;
      expect((await agent.page('navigate', { url: site.url('/') })).data.error, `before ${name}`).toBeUndefined();
      const given = await (tool === 'browser_page' ? preparePage(call.action, page) : setUp[name]?.());
      const { data } = await agent.call(tool, { ...call, ...given });
      expect.soft(data.error && data.message, name).toBeUndefined();
    }
  } finally {
    await machine.close();
    site.close();
    provider.close();
  }
});
