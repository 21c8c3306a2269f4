import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ToolError } from '../../lib/protocol/errors.ts';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';
import { readJson, writeJson } from '../home.ts';
import { registerHost } from '../install/install.ts';
import { placeRelay } from '../install/launcher.ts';
import { register } from '../install/registration.ts';
import { vendors } from '../install/vendors.ts';
import { processExists } from '../registry.ts';

/** Marks a profile as made by `launch`. It also holds that profile's copy of the relay. */
const OWN_FOLDER = 'Tabwright';

type Preferences = Record<string, object | boolean>;

/** A launched browser asks its callers nothing, which must never come to apply to a profile that the user lives in. */
function refuseEverydayProfile(profile: string): void {
  const isUsed = fs.existsSync(path.join(profile, 'Local State')) && !fs.existsSync(path.join(profile, OWN_FOLDER));
  if (!isUsed && !vendors().some(({ dataDir }) => dataDir === profile)) return;
  const hint = 'Give --profile a new folder. To work in your own profile, run `tabwright install` and do not launch.';
  throw new ToolError('blocked', `${profile} is a profile that tabwright did not make.`, hint);
}

/** Chrome keeps running its cached copy of the worker after a new build. Sites register their own workers again. */
function dropStaleWorker(profile: string, extension: string): void {
  const stampFile = path.join(profile, OWN_FOLDER, 'build.json');
  const stamp = createHash('sha256')
    .update(fs.readFileSync(path.join(extension, 'background.js')))
    .digest('hex');
  if (readJson(stampFile) === stamp) return;
  for (const folder of ['Database', 'ScriptCache']) {
    fs.rmSync(path.join(profile, 'Default', 'Service Worker', folder), { recursive: true, force: true });
  }
  writeJson(stampFile, stamp);
}

/** Checked first, so that nothing is changed under a browser that is running. The lock links to `<host>-<pid>`. */
function refuseProfileInUse(profile: string): void {
  const lock = path.join(profile, 'SingletonLock');
  if (!fs.lstatSync(lock, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!processExists(Number(fs.readlinkSync(lock).split('-').pop()))) return;
  if (!fs.existsSync(path.join(profile, 'SingletonSocket'))) return;
  throw new ToolError(
    'blocked',
    `A browser is already using ${profile}.`,
    'Close it, or give --profile another folder.',
  );
}

export function prepareProfile(profile: string, extension: string, downloads: string): void {
  refuseEverydayProfile(profile);
  refuseProfileInUse(profile);
  dropStaleWorker(profile, extension);
  register(profile, placeRelay(path.join(profile, OWN_FOLDER)));
  // Windows has no hosts of one profile alone.
  if (process.platform === 'win32') registerHost(vendors());
  const file = path.join(profile, 'Default', 'Preferences');
  const saved = readJson<Preferences>(file) ?? {};
  const section = (name: string, values: object) => ({ [name]: { ...(saved[name] as object), ...values } });
  // Chrome's own bubbles take the keyboard from the page, and no action can reach them.
  writeJson(file, {
    ...saved,
    credentials_enable_service: false,
    ...section('profile', { password_manager_leak_detection: false, exit_type: 'Normal' }),
    ...section('autofill', { profile_enabled: false, credit_card_enabled: false }),
    ...section('translate', { enabled: false }),
    // Without developer mode, an unpacked extension that reloads is turned off.
    ...section('extensions', { ui: { developer_mode: true }, pinned_extensions: [EXTENSION_ID] }),
    ...section('download', { default_directory: downloads, prompt_for_download: false }),
  });
}
