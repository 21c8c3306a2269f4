import os from 'node:os';
import path from 'node:path';

export interface Vendor {
  id: string;
  title: string;
  /** Names on PATH, then the usual install places. */
  commands: string[];
  places: string[];
  /** The default user data folder. Outside Windows, native hosts are registered in it. */
  dataDir: string;
  /** Where Windows registers native hosts for the current user. */
  registryKey: string;
}

const VENDORS = [
  {
    id: 'chromium',
    title: 'Chromium',
    commands: ['chromium', 'chromium-browser'],
    linux: { data: 'chromium', program: '/usr/bin/chromium' },
    mac: { data: 'Chromium', app: 'Chromium' },
    windows: { folder: 'Chromium', program: 'chrome.exe' },
  },
  {
    id: 'chrome',
    title: 'Chrome',
    commands: ['google-chrome', 'google-chrome-stable', 'chrome'],
    linux: { data: 'google-chrome', program: '/opt/google/chrome/chrome' },
    mac: { data: 'Google/Chrome', app: 'Google Chrome' },
    windows: { folder: 'Google\\Chrome', program: 'chrome.exe' },
  },
  {
    id: 'edge',
    title: 'Edge',
    commands: ['microsoft-edge', 'microsoft-edge-stable'],
    linux: { data: 'microsoft-edge', program: '/opt/microsoft/msedge/msedge' },
    mac: { data: 'Microsoft Edge', app: 'Microsoft Edge' },
    windows: { folder: 'Microsoft\\Edge', program: 'msedge.exe' },
  },
  {
    id: 'brave',
    title: 'Brave',
    commands: ['brave-browser', 'brave'],
    linux: { data: 'BraveSoftware/Brave-Browser', program: '/opt/brave.com/brave/brave' },
    mac: { data: 'BraveSoftware/Brave-Browser', app: 'Brave Browser' },
    windows: { folder: 'BraveSoftware\\Brave-Browser', program: 'brave.exe' },
  },
];

export function vendors(platform = process.platform, env = process.env, homeDir = os.homedir()): Vendor[] {
  return VENDORS.map(({ linux, mac, windows, ...vendor }) => {
    const common = { ...vendor, registryKey: `HKCU\\Software\\${windows.folder}\\NativeMessagingHosts` };
    if (platform === 'win32') {
      const local = env.LOCALAPPDATA ?? path.win32.join(homeDir, 'AppData', 'Local');
      const roots = [local, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].flatMap((root) => root ?? []);
      return {
        ...common,
        dataDir: path.win32.join(local, windows.folder, 'User Data'),
        places: roots.map((root) => path.win32.join(root, windows.folder, 'Application', windows.program)),
      };
    }
    if (platform === 'darwin') {
      return {
        ...common,
        dataDir: path.posix.join(homeDir, 'Library/Application Support', mac.data),
        places: ['', homeDir].map((root) => `${root}/Applications/${mac.app}.app/Contents/MacOS/${mac.app}`),
      };
    }
    const config = env.XDG_CONFIG_HOME || path.posix.join(homeDir, '.config');
    return { ...common, dataDir: path.posix.join(config, linux.data), places: [linux.program] };
  });
}
