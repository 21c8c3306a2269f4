/** A cookie, or an entry of a page's storage. */
export interface Token {
  name: string;
  value: string;
  httpOnly?: boolean;
}

const LOGIN_NAME =
  /sess|auth(?!or(?!i[sz]))|token|jwt|log(?:ged)?[-_]?in|remember|identity|credential|sso|sid$|^c_user$|^li_at$|^at-main$/i;
/** Analytics, advertising, consent, bot checks and load balancers, which every visitor gets. */
const ANONYMOUS_NAME = new RegExp(
  [
    '^_+(?:ga|gid|gat|gcl|gac|gads|gpi|eoi|utm|fb[pc]|hj|uet|clck|clsk|pk_|pin_|tt|scid|rdt|hs|cf|dd_|sp_|cs_|mkto|vwo|pendo|parsely|chartbeat|cb|abck|px|stripe|shopify_[sy])',
    '^(?:__Secure-)?(?:NID|ENID|AEC|SOCS|IDE|DSID|MUID|YSC|VISITOR_|ROLLOUT_TOKEN|1P_JAR|WMF-|GeoIP)',
    '^(?:ajs_|amp_|amplitude|mp_|ph_|optimizely|optanon|ai_|s_|AMCV|mbox|hubspot|intercom-|sentry|Hm_|BAIDUID)',
    '^(?:cf_|bm_|ak_bmsc|incap_|visid_|datadome|aws-?(?:alb|elb|waf)|ARRAffinity|BIGipServer)',
    'csrf|xsrf|antiforgery|verificationtoken|consent|analytics|track|guest|anon|visitor|captcha',
  ].join('|'),
  'i',
);
const SIGNED_OUT = /^(?:|0|no|false|null|undefined|deleted|""|\{\}|\[\])$/i;
const SIGNED_TOKEN = /eyJ[\w-]{8,}\.[\w-]{8,}\./;
const SHORTEST_OPAQUE_TOKEN = 16;

/** A guess that errs towards yes: a needless prompt costs less than a private page taken for a public one. */
export function looksLikeLogin({ name, value, httpOnly }: Token): boolean {
  if (SIGNED_OUT.test(value) || ANONYMOUS_NAME.test(name)) return false;
  return (
    LOGIN_NAME.test(name) || SIGNED_TOKEN.test(value) || (httpOnly === true && value.length >= SHORTEST_OPAQUE_TOKEN)
  );
}

/** Storage is full of analytics sessions, so more is asked of an entry there. */
export const looksLikeStoredLogin = (entry: Token): boolean =>
  looksLikeLogin(entry) && (/auth|token|jwt|credential/i.test(entry.name) || SIGNED_TOKEN.test(entry.value));
