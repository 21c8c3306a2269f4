import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { pageChanged } from '../../cdp/frame.ts';
import { CdpError } from '../../cdp/tab-debugger.ts';
import type { Page } from '../page.ts';

type InputMethod = Extract<keyof ProtocolMapping.Commands, `Input.${string}`>;

/** Resolves once the page has handled the input. Reading must wait for that, or it may overtake the input. */
export async function sendInput<Method extends InputMethod>(
  page: Page,
  method: Method,
  params: ProtocolMapping.Commands[Method]['paramsType'][0],
): Promise<void> {
  const { recoveries } = page.cdp;
  await page.cdp.work(method, params).catch((error: unknown) => {
    // Chrome throws the debugger out when the input brings up another extension's frame; the input did arrive.
    if (error instanceof CdpError && page.cdp.recoveries !== recoveries) return;
    throw error instanceof CdpError ? pageChanged() : error;
  });
}
