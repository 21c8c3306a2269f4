import { defineBackground } from 'wxt/utils/define-background';
import { startCallerBridge } from '../lib/bridge/callers/index.ts';
import { startNativeBridge } from '../lib/bridge/native/index.ts';
import { startPanelBridge } from '../lib/bridge/panel/index.ts';
import { startSafetyBridge } from '../lib/bridge/safety/index.ts';
import { startSessionBridge } from '../lib/bridge/sessions/index.ts';
import { startWorkflowBridge } from '../lib/bridge/workflows/index.ts';

// Chrome wakes the worker only for listeners that were added in its first turn.
export default defineBackground(() => {
  startSafetyBridge();
  startSessionBridge();
  startNativeBridge();
  startPanelBridge();
  startCallerBridge();
  startWorkflowBridge();
});
