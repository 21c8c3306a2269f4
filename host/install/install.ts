import fs from 'node:fs';
import { PROTOCOL } from '../../lib/protocol/bridge.ts';
import { ToolError } from '../../lib/protocol/errors.ts';
import { home, readJson, writeJson } from '../home.ts';
import { findProgram } from '../launch/find-browser.ts';
import { Agent } from '../link/agent.ts';
import { Browsers } from '../link/browsers.ts';
import { EXTENSION_FOLDER } from '../package-files.ts';
import { removeEntry, sharedRegistry } from '../registry.ts';
import { placeRelay } from './launcher.ts';
import { readManifest, register, unregister } from './registration.ts';
import { type Vendor, vendors } from './vendors.ts';

/** A browser's user data folder, and where that browser looks for hosts. */
export type Target = Pick<Vendor, 'title' | 'dataDir' | 'hostPlaces'>;

interface Installation {
  node: string;
  protocol: number;
  targets: Target[];
}

const recordFile = () => home('host', 'installation.json');
const readInstallation = () => readJson<Installation>(recordFile());
const byFolder = (targets: Target[]) => [...new Map(targets.map((target) => [target.dataDir, target])).values()];

export const installedExtension = (): string => home('extension');

/** The browsers on this machine, and the folders that `install` was given. */
export const knownTargets = (): Target[] =>
  byFolder([
    ...vendors().filter((vendor) => fs.existsSync(vendor.dataDir) || findProgram([vendor])),
    ...(readInstallation()?.targets ?? []),
  ]);

export function registerHost(targets: Target[]): void {
  const launcher = placeRelay(home('host'));
  for (const place of new Set(targets.flatMap(({ hostPlaces }) => hostPlaces))) register(place, launcher);
  const all = byFolder([...(readInstallation()?.targets ?? []), ...targets]);
  writeJson(recordFile(), { node: process.execPath, protocol: PROTOCOL, targets: all } satisfies Installation);
}

/** Upgrading Node often removes the one that the launcher names, and upgrading the package leaves an old relay. */
export function repairInstallation(): void {
  const installed = readInstallation();
  if (installed && (!fs.existsSync(installed.node) || installed.protocol < PROTOCOL)) registerHost([]);
}

function folderTarget(dataDir: string): Target {
  const hostPlaces = process.platform === 'win32' ? vendors().flatMap((vendor) => vendor.hostPlaces) : [dataDir];
  return { title: dataDir, dataDir, hostPlaces };
}

export function install({ browser, userDataDir }: { browser: string[]; userDataDir: string[] }): void {
  const named = [...vendors().filter(({ id }) => browser.includes(id)), ...userDataDir.map(folderTarget)];
  const targets = named.length > 0 ? named : knownTargets();
  if (targets.length === 0) {
    const hint = 'Install one of them, or name a browser with --browser or --user-data-dir.';
    throw new ToolError('not_found', 'No Chrome, Chromium, Edge or Brave was found.', hint);
  }
  registerHost(targets);
  // A browser loads an unpacked extension from its folder at every start, so that folder must outlast an npx cache.
  fs.rmSync(installedExtension(), { recursive: true, force: true });
  fs.cpSync(EXTENSION_FOLDER, installedExtension(), { recursive: true });
  console.log(`Registered the native host with ${targets.map(({ title }) => title).join(', ')}.

1. At chrome://extensions, turn on Developer mode, choose "Load unpacked" and pick
   ${installedExtension()}
   If Tabwright is there already, press its reload button.
2. Check with: tabwright doctor`);
}

/** Only a relay that answers is stopped: the process id in an old entry may be another program's by now. */
async function disconnectBrowsers(): Promise<void> {
  const browsers = new Browsers(sharedRegistry(), { withRemotes: false });
  for (const { entry, problem } of await new Agent(browsers).probe()) {
    if (!entry || entry.launch) continue;
    if (!problem) process.kill(entry.relayPid, 'SIGKILL');
    removeEntry(sharedRegistry(), entry);
  }
  browsers.close();
}

export async function uninstall(): Promise<void> {
  for (const place of new Set([...vendors(), ...knownTargets()].flatMap(({ hostPlaces }) => hostPlaces))) {
    // One that another TABWRIGHT_HOME made is not ours to remove.
    if (readManifest(place)?.path?.startsWith(home('host'))) unregister(place);
  }
  fs.rmSync(home('host'), { recursive: true, force: true });
  await disconnectBrowsers();
  console.log(`Removed the native host.
The extension still works by itself. To remove it too, use chrome://extensions, then delete ${home()}.`);
}
