import { fileURLToPath } from 'node:url';

// This module is one folder below the package's root, both as source and when bundled into dist/.
const inPackage = (file: string) => fileURLToPath(new URL(`../${file}`, import.meta.url));

export const EXTENSION_FOLDER = inPackage('.output/chrome-mv3');
export const RELAY_SCRIPT = inPackage('dist/relay.cjs');
