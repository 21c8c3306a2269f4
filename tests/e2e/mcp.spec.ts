import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from '@playwright/test';
import { makeMachine } from '../support/command-line.ts';
import { BIN, connectMcp, startMcp, toReply } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

const FILE_PAGE = `<label>File <input type=file></label><p></p><script>
  document.querySelector('input').onchange = async ({ target: { files: [file] } }) => {
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
    document.querySelector('p').textContent = [file.name, file.type, digest.toHex()].join(' ');
  };
</script>`;

let site, machine, mcp;
test.beforeAll(async () => {
  site = await startSite({
    '/': '<title>Home</title><label>Note <textarea></textarea></label>',
    '/file': FILE_PAGE,
    '/place': `<p></p><script>navigator.geolocation.getCurrentPosition(() => {}, ({ code }) =>
      document.querySelector('p').textContent = 'refused with ' + code)</script>`,
  });
  machine = makeMachine();
  mcp = await startMcp({ env: { TABWRIGHT_HOME: machine.home } });
  await mcp.session('create', { url: site.url() });
});
test.afterAll(async () => {
  await mcp?.close();
  await machine.close();
  site.close();
});

test("tools are listed with no browser connected, and another server's browser is not one", async () => {
  const agent = await machine.connect();
  const { tools } = await agent.client.listTools();
  expect(tools.map(({ name }) => name)).toContain('browser_page');
  expect(tools[0].annotations).toEqual({ readOnlyHint: false, destructiveHint: true, openWorldHint: true });
  expect((await agent.page('snapshot')).data).toMatchObject({
    error: 'not_connected',
    _hint: expect.stringContaining('doctor'),
  });
  expect((await agent.call('browser_client', { action: 'use' })).data.error).toBe('invalid_input');
});

for (const mode of ['legacy', { pin: '2026-07-28' }]) {
  test(`the v2 client works in the ${mode.pin ?? mode} revision, with progress and images`, async () => {
    const browser = await machine.launch();
    const client = new Client({ name: 'second', version: '1' }, { versionNegotiation: { mode } });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], env: machine.env }));
    const call = async (name, input, options) => toReply(await client.callTool({ name, arguments: input }, options));
    try {
      expect(client.getNegotiatedProtocolVersion()).toMatch(mode.pin ?? /^2025/);
      expect((await client.listTools()).tools).toHaveLength(6);
      expect((await call('browser_session', { action: 'create', url: site.url() })).text).toContain('textbox "Note"');
      const { images } = await call('browser_page', { action: 'screenshot' });
      expect(images).toEqual([
        { type: 'image', mimeType: expect.stringMatching(/^image\//), data: expect.any(String) },
      ]);

      const seen = [];
      const steps = [
        { action: 'fill', name: 'Note', text: '{{n}}' },
        { action: 'wait', ms: 150 },
      ];
      const batch = { action: 'batch', steps, rows: [{ n: 'a' }, { n: 'b' }, { n: 'c' }] };
      await call('browser_page', batch, { onprogress: ({ progress }) => seen.push(progress) });
      expect(seen.length).toBeGreaterThan(0);
      expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
    } finally {
      await client.close();
      await browser.close();
    }
  });
}

test('cancelling a call stops its later steps and frees the tab', async () => {
  await mcp.page('navigate', { url: site.url() });
  const controller = new AbortController();
  site.routes['/begun'] = () => (controller.abort(), '<title>Begun</title>');
  const steps = [
    { action: 'navigate', url: site.url('/begun') },
    { action: 'wait', ms: 30_000 },
    { action: 'navigate', url: site.url('/never') },
  ];
  await expect(mcp.page('batch', { steps }, { signal: controller.signal })).rejects.toThrow();
  // This call waits for the tab, so a batch that went on would have finished first.
  expect((await mcp.page('navigate', { url: site.url() })).isError).toBe(false);
  expect(site.requests.map(({ path }) => path)).not.toContain('/never');
});

test('a file of several MiB reaches the page whole', async () => {
  const bytes = randomBytes(5 * 2 ** 20);
  const file = path.join(mcp.filesDir, '照片.png');
  fs.writeFileSync(file, bytes);
  await mcp.page('navigate', { url: site.url('/file') });
  expect((await mcp.page('upload', { name: 'File', files: [file] })).isError).toBe(false);
  const text = `照片.png image/png ${createHash('sha256').update(bytes).digest('hex')}`;
  expect((await mcp.page('wait', { text })).data.matched).toBe(true);
});

test('a request over 1 MiB keeps every character', async () => {
  const text = '😀é'.repeat(400_000);
  const script = `const text = "${text}"; text === '😀é'.repeat(400000) ? 'the same' : 'damaged'`;
  const { data, text: shown } = await mcp.page('eval', { script });
  expect(JSON.stringify(data) + shown).toContain('the same');
});

test('a file outside the allowed folder is refused', async () => {
  await mcp.page('navigate', { url: site.url('/file') });
  const { data } = await mcp.page('upload', { name: 'File', files: [import.meta.filename] });
  expect(data.error).toBe('file_not_allowed');
});

test("a launched browser denies a page's permission prompt", async () => {
  await mcp.page('navigate', { url: site.url('/place') });
  expect((await mcp.page('wait', { text: 'refused with 1' })).data.matched).toBe(true);
});

test('a browser that cannot start, or a profile that is not ours, is named in the reply', async () => {
  const everyday = path.join(machine.dir, 'everyday');
  fs.mkdirSync(everyday);
  fs.writeFileSync(path.join(everyday, 'Local State'), '{}');
  for (const [args, message] of [
    [['--browser', '/no/such/browser'], '/no/such/browser quit as it started'],
    [['--profile', everyday], 'a profile that tabwright did not make'],
  ]) {
    const agent = await connectMcp({ args: ['--launch', '--headless', ...args], env: machine.env });
    expect((await agent.session('list')).data.message).toContain(message);
    await agent.close();
  }
  expect(fs.readdirSync(everyday)).toEqual(['Local State']);
});

test('a browser that has quit is started again, and it ends with the server', async () => {
  const browserPid = async () => {
    const { processInfo } = await mcp.cdp('SystemInfo.getProcessInfo');
    return processInfo.find(({ type }) => type === 'browser').id;
  };
  const first = await browserPid();
  process.kill(first);
  await expect(() => expect(() => process.kill(first, 0)).toThrow('ESRCH')).toPass();
  expect((await mcp.session('create', { url: site.url() })).text).toContain('textbox "Note"');
  const second = await browserPid();
  await mcp.close();
  await expect(() => expect(() => process.kill(second, 0)).toThrow('ESRCH')).toPass();
});
