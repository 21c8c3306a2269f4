import { ToolError, type ErrorCode } from '../protocol/errors.ts';
import { activityApi } from './activity.ts';
import { bulkApi } from './bulk/index.ts';
import { captureApi } from './capture/index.ts';
import { takeSecrets } from './controls/secrets.ts';
import { numbering, startNumbering } from './ids.ts';
import { aimApi } from './input/aim.ts';
import { fieldApi } from './input/fields.ts';
import { fileApi } from './input/files.ts';
import { framePointApi } from './input/frames.ts';
import { optionApi } from './input/options.ts';
import { passageApi } from './input/passage.ts';
import { scrollApi } from './input/scroll.ts';
import { inspectApi } from './inspect.ts';
import { listenerApi } from './listeners.ts';
import { markApi } from './mark.ts';
import { queryApi } from './query.ts';
import { safetyApi } from './safety/index.ts';
import { searchApi } from './search.ts';
import { viewApi } from './view.ts';

/** All that the worker can ask of a frame. Arguments and results travel as JSON; elements are named by id. */
const api = {
  ...viewApi,
  ...activityApi,
  ...searchApi,
  ...queryApi,
  ...inspectApi,
  ...markApi,
  ...listenerApi,
  ...aimApi,
  ...framePointApi,
  ...fieldApi,
  ...passageApi,
  ...optionApi,
  ...fileApi,
  ...scrollApi,
  ...captureApi,
  ...bulkApi,
  ...safetyApi,
};

export type PageApi = typeof api;

export interface Envelope {
  value?: unknown;
  error?: { code: ErrorCode; message: string; hint: string };
  /** The document's token, and how many ids it has given out. */
  token: string;
  count: number;
  title: string;
  secrets: string[];
}

async function call(method: keyof PageApi, args: unknown[]): Promise<string> {
  const outcome: Pick<Envelope, 'value' | 'error'> = {};
  try {
    // JSON has turned absent arguments into null.
    outcome.value = await Reflect.apply(
      api[method],
      undefined,
      args.map((argument) => argument ?? undefined),
    );
  } catch (thrown) {
    const { code, message, hint } = ToolError.from(thrown);
    outcome.error = { code, message, hint };
  }
  // One string crosses the debugger far faster than an object.
  return JSON.stringify({
    ...outcome,
    ...numbering,
    title: document.title.slice(0, 300),
    secrets: takeSecrets(),
  } satisfies Envelope);
}

export function installPageApi(): void {
  // An element whose id is "tabwright" shows up on the window too, but not as its own property.
  if (Object.hasOwn(globalThis, 'tabwright')) return;
  startNumbering();
  addEventListener('pagehide', startNumbering);
  Object.defineProperty(globalThis, 'tabwright', { value: { call, api } });
}
