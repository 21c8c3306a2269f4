import { inEveryFrame } from '../../snapshot/search.ts';
import { shorten } from '../../page/text.ts';
import { CdpError } from '../../cdp/tab-debugger.ts';
import type { Page } from '../../browser/page.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { pageActActions } from '../../protocol/specs/page-act.ts';
import type { Handlers } from '../handler.ts';
import { interact } from '../interact.ts';

const SCRIPT_MS = 30_000;

const failed = (cause: string) =>
  new ToolError(
    'script_failed',
    shorten(cause.split('\n')[0] ?? '', 500),
    'The result is the last expression; it must be plain data.',
  );

async function evaluate({ cdp }: Page, expression: string): Promise<string> {
  const objectGroup = 'eval';
  const options = { timeoutMs: SCRIPT_MS + 1000 };
  try {
    // The console's mode allows top-level `await` and declaring a name again, but hands back a promise as it is.
    const run = await cdp.work(
      'Runtime.evaluate',
      { expression, objectGroup, replMode: true, userGesture: true, timeout: SCRIPT_MS },
      options,
    );
    const { objectId } = run.result;
    const request = {
      objectId,
      functionDeclaration: 'async function () { return this }',
      awaitPromise: true,
      returnByValue: true,
    };
    const { result, exceptionDetails } =
      objectId && !run.exceptionDetails ? await cdp.work('Runtime.callFunctionOn', request, options) : run;
    if (exceptionDetails)
      throw failed(
        exceptionDetails.exception?.description ?? String(exceptionDetails.exception?.value ?? exceptionDetails.text),
      );
    return result.unserializableValue ?? JSON.stringify(result.value ?? null);
  } catch (error) {
    throw error instanceof CdpError ? failed(error.message) : error;
  } finally {
    cdp.send('Runtime.releaseObjectGroup', { objectGroup }).catch(() => {});
  }
}

export const evalHandlers: Handlers<Pick<typeof pageActActions, 'eval'>> = {
  async eval({ script }, context) {
    let result = 'null';
    const { data, text } = await interact(context, async (action) => {
      const { page } = action;
      // The values of password and card fields are then masked in whatever the script returns.
      await inEveryFrame(page, (frame) => frame.call('lookAtSecrets'));
      await action.begin();
      action.isCommitted = true;
      result = await evaluate(page, script);
    });
    // The text stays one JSON value; what the script changed goes beside it.
    return { data: { ...data, changes: text ? shorten(text, 1000) : undefined }, text: result };
  },
};
