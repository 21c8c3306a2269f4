import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';

const WORKER_URL = `chrome-extension://${EXTENSION_ID}/background.js`;
const POLL = { timeout: 45_000, intervals: [25] };

/**
 * Looks into a browser that was started with `--remote-debugging-port=0`. It attaches only for the length of a call,
 * so that, unlike Playwright, it does not keep the worker alive or make hidden tabs act as visible.
 */
export function devtools(profile) {
  /** For `chromium.connectOverCDP`. */
  function endpoint() {
    const [port, route] = fs.readFileSync(path.join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
    return `ws://127.0.0.1:${port}${route}`;
  }

  async function connected(work) {
    const socket = new WebSocket(endpoint());
    await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }));
    const waiting = new Map();
    socket.onclose = () => waiting.forEach(({ reject }) => reject(new Error('The DevTools socket closed.')));
    socket.onmessage = ({ data }) => {
      const { id, result, error } = JSON.parse(data);
      if (error) waiting.get(id)?.reject(new Error(error.message));
      else waiting.get(id)?.resolve(result);
    };
    const send = (method, params, sessionId) => {
      const id = waiting.size + 1;
      waiting.set(id, Promise.withResolvers());
      socket.send(JSON.stringify({ id, method, params, sessionId }));
      return waiting.get(id).promise;
    };
    return work(send).finally(() => socket.close());
  }

  const cdp = (method, params) => connected((send) => send(method, params));
  const targets = async () => (await cdp('Target.getTargets')).targetInfos;

  async function findTarget(urlPart) {
    let target;
    const find = async () => (target = (await targets()).find(({ url }) => url.includes(urlPart)));
    await expect.poll(find, { ...POLL, message: `a target at ${urlPart}` }).toBeTruthy();
    return target.targetId;
  }

  /** Gives `work` a `send` to the first page or worker whose URL holds `urlPart`, once there is one. */
  async function attachedTo(urlPart, work) {
    const targetId = await findTarget(urlPart);
    return connected(async (send) => {
      const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
      return work((method, params) => send(method, params, sessionId));
    });
  }

  /** Runs `fn(arg)` there. */
  function evaluateIn(urlPart, fn, arg) {
    return attachedTo(urlPart, async (send) => {
      const expression = typeof fn === 'string' ? fn : `(${fn})(${JSON.stringify(arg)})`;
      const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
      const { result, exceptionDetails } = await send('Runtime.evaluate', options);
      if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value;
    });
  }

  return {
    endpoint,
    cdp,
    targets,
    evaluateIn,
    inWorker: (work) => attachedTo(WORKER_URL, work),
    /** Runs `fn(arg)` in the extension's worker. */
    evaluate: (fn, arg) => evaluateIn(WORKER_URL, fn, arg),
    killWorker: async () => void (await cdp('Target.closeTarget', { targetId: await findTarget(WORKER_URL) })),
    /** Wakes a killed worker now, as the user opening one of the extension's pages would, instead of at its alarm. */
    async wakeWorker() {
      const url = `chrome-extension://${EXTENSION_ID}/manifest.json`;
      const { targetId } = await cdp('Target.createTarget', { url, background: true });
      const wake = () => evaluateIn(url, () => (chrome.runtime.sendMessage('wake').catch(() => {}), true));
      await expect.poll(() => wake().catch(() => false), POLL).toBe(true);
      await findTarget(WORKER_URL);
      await cdp('Target.closeTarget', { targetId });
    },
  };
}
