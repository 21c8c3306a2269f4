import 'fake-indexeddb/auto';
import fc from 'fast-check';

fc.configureGlobal({ seed: 7, numRuns: 200 });
