import path from 'node:path';

// This module is one folder below the package's root, both as source and when bundled into dist/.
const inPackage = (file: string) => path.join(import.meta.dirname, '..', file);

export const EXTENSION_FOLDER = inPackage('.output/chrome-mv3');
export const RELAY_SCRIPT = inPackage('dist/relay.cjs');
