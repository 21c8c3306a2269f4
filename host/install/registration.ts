/** A place is where a browser looks for native hosts: a user data folder or, on Windows, a registry key. */
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { HOST_NAME } from '../../lib/protocol/bridge.ts';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';
import { readJson, writeJson } from '../home.ts';

interface Manifest {
  path: string;
  allowed_origins: string[];
}

export const EXTENSION_ORIGIN = `chrome-extension://${EXTENSION_ID}/`;

const isKey = (place: string) => place.startsWith('HKCU\\');
const hostKey = (place: string) => `${place}\\NativeMessagingHosts\\${HOST_NAME}`;
const manifestIn = (folder: string) => path.join(folder, 'NativeMessagingHosts', `${HOST_NAME}.json`);

export function register(place: string, launcher: string): void {
  const file = manifestIn(isKey(place) ? path.dirname(launcher) : place);
  writeJson(file, {
    name: HOST_NAME,
    description: 'Connects the Tabwright extension to MCP clients and the command line',
    path: launcher,
    type: 'stdio',
    allowed_origins: [EXTENSION_ORIGIN],
  });
  if (isKey(place)) execFileSync('reg', ['add', hostKey(place), '/ve', '/t', 'REG_SZ', '/d', file, '/f']);
}

export function unregister(place: string): void {
  if (isKey(place)) spawnSync('reg', ['delete', hostKey(place), '/f']);
  else fs.rmSync(manifestIn(place), { force: true });
}

export function readManifest(place: string): Manifest | undefined {
  if (!isKey(place)) return readJson(manifestIn(place));
  // `reg` prints in the console's code page, which mangles many users' folder names. PowerShell can be told not to.
  const script = `[Console]::OutputEncoding = [Text.Encoding]::UTF8; (Get-Item 'Registry::${hostKey(place)}').GetValue('')`;
  const file = spawnSync('powershell', ['-NoProfile', '-Command', script], { encoding: 'utf8' }).stdout?.trim();
  return file ? readJson(file) : undefined;
}
