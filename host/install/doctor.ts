import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PROTOCOL } from '../../lib/protocol/bridge.ts';
import { hasCode } from '../../lib/protocol/errors.ts';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';
import { home, listFolder, readJson } from '../home.ts';
import { Agent } from '../link/agent.ts';
import { Browsers } from '../link/browsers.ts';
import { SELF_CHECK_VARIABLE, sharedRegistry } from '../registry.ts';
import { EXIT_FAILED, printable } from '../report.ts';
import { installedExtension, knownTargets, type Target } from './install.ts';
import { EXTENSION_ORIGIN, readManifest } from './registration.ts';

/** `unused` is a browser that is merely closed or has no Tabwright. That is a fault only while nothing is connected. */
interface Finding {
  state: 'ok' | 'broken' | 'unused';
  text: string;
  fix?: string;
}

type Preferences = { extensions?: { settings?: Record<string, { disable_reasons?: number | number[] }> } };

const REINSTALL = 'Run `tabwright install`.';
const SELF_CHECK_TIMEOUT_MS = 15_000;

function checkExtension({ title, dataDir }: Target): Finding {
  const copies = listFolder(dataDir)
    .flatMap((profile) => ['Preferences', 'Secure Preferences'].map((file) => path.join(dataDir, profile, file)))
    .flatMap((file) => readJson<Preferences>(file)?.extensions?.settings?.[EXTENSION_ID] ?? []);
  if (copies.length === 0) {
    const fix = `At chrome://extensions, choose "Load unpacked" and pick ${installedExtension()}, which \`tabwright install\` makes.`;
    return { state: 'unused', text: `${title}: the extension is not loaded`, fix };
  }
  return copies.every(({ disable_reasons = 0 }) => [disable_reasons].flat().some(Boolean))
    ? { state: 'unused', text: `${title}: the extension is turned off`, fix: 'Turn it on at chrome://extensions.' }
    : { state: 'ok', text: `${title}: the extension is loaded` };
}

/** Starts the host as the browser would. Returns what is wrong, if anything. */
function hostFault(place: string): Pick<Finding, 'text' | 'fix'> | undefined {
  const manifest = readManifest(place);
  if (!manifest) return { text: 'is not registered' };
  if (!manifest.allowed_origins?.includes(EXTENSION_ORIGIN)) return { text: 'is registered for another extension' };
  if (!fs.existsSync(manifest.path)) return { text: `is missing from ${manifest.path}` };
  const windows = process.platform === 'win32';
  const { stdout, stderr, error } = spawnSync(windows ? `"${manifest.path}"` : manifest.path, {
    env: { ...process.env, [SELF_CHECK_VARIABLE]: '1' },
    shell: windows,
    encoding: 'utf8',
    timeout: SELF_CHECK_TIMEOUT_MS,
  });
  if (!stdout?.startsWith('{')) return { text: `does not start (${error?.message ?? stderr.trim().split('\n')[0]})` };
  const host: { protocol: number; version: string; home: string; fault?: string } = JSON.parse(stdout);
  if (host.fault) return { text: 'cannot listen', fix: host.fault };
  if (host.protocol !== PROTOCOL) return { text: `is of another version (${host.version})` };
  if (host.home === home()) return undefined;
  const fix = `Set TABWRIGHT_HOME to that, or run \`tabwright install\` to use ${home()}.`;
  return { text: `keeps its sockets in ${host.home}`, fix };
}

function checkTarget(target: Target): Finding[] {
  const extension = checkExtension(target);
  const fault = target.hostPlaces.map(hostFault).find(Boolean);
  const text = `${target.title}: the native host ${fault?.text ?? 'is registered and starts'}`;
  if (!fault) return [{ state: 'ok', text }, extension];
  return [{ state: extension.state === 'ok' ? 'broken' : 'unused', text, fix: fault.fix ?? REINSTALL }, extension];
}

async function checkLinks(): Promise<Finding[]> {
  const browsers = new Browsers(sharedRegistry(), { withRemotes: true });
  const probed = await new Agent(browsers).probe();
  browsers.close();
  return probed.map(({ name, remote, problem }) => {
    if (!problem) return { state: 'ok', text: `"${name}" is connected` };
    const text = `"${name}" is not connected. ${problem.message}`;
    if (hasCode(problem, 'version_mismatch')) return { state: 'broken', text, fix: problem.hint };
    if (remote) return { state: 'broken', text, fix: `Run \`ssh ${remote.target} ${remote.command} doctor\`.` };
    return { state: 'unused', text, fix: 'Open that browser profile.' };
  });
}

export async function doctor(): Promise<void> {
  const links = await checkLinks();
  const isConnected = links.some(({ state }) => state === 'ok');
  const findings = [...knownTargets().flatMap(checkTarget), ...links];
  if (!isConnected) {
    const fix =
      "Open the browser, then Tabwright's options. Their External agents page connects at once, or says why not.";
    findings.push({ state: 'broken', text: 'No browser is connected', fix });
  }
  for (const { state, text, fix } of findings) {
    const isFault = state === 'broken' || (state === 'unused' && !isConnected);
    const mark = isFault ? 'FAIL' : state === 'ok' ? 'ok' : '-';
    console.log(printable(`${mark.padEnd(5)}${text}${isFault ? `\n     Fix: ${fix}` : ''}`));
    if (isFault) process.exitCode = EXIT_FAILED;
  }
}
