import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installProbe } from '../lib/page/probe/install.ts';

export default defineUnlistedScript(() => installProbe());
