import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installRecorder } from '../lib/page/bulk/recorder.ts';

export default defineUnlistedScript(() => installRecorder());
