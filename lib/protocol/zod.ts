import { z } from 'zod';

// Zod's compiler probes `new Function`, which an extension's CSP reports as a violation.
z.config({ jitless: true });

export { z };
