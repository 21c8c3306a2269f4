import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installPageApi } from '../lib/page/api.ts';

export default defineUnlistedScript(() => installPageApi());
