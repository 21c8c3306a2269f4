import fs from 'node:fs';
import path from 'node:path';
import { ToolError } from '../../lib/protocol/errors.ts';
import { readJson, writeJson } from '../home.ts';
import { registerHost } from '../install/install.ts';
import { placeRelay } from '../install/launcher.ts';
import { register } from '../install/registration.ts';
import { vendors } from '../install/vendors.ts';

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

export function prepareProfile(profile: string, downloads: string): void {
  refuseEverydayProfile(profile);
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
    ...section('download', { default_directory: downloads, prompt_for_download: false }),
  });
}
