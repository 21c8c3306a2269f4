/** The package for the Chrome Web Store, which refuses a new item whose manifest has a `key`. */
import { zip } from 'wxt';

await zip({
  // A folder of its own, because the build that is loaded unpacked needs its key.
  outDirTemplate: 'store',
  hooks: { 'build:manifestGenerated': (_, manifest) => void delete manifest.key },
});
