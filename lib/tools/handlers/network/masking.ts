import { HIDDEN } from '../../../policy/mask.ts';

const SECRET_NAME =
  /cookie|authori[sz]ation|authentication|pass(?:w|code|phrase)|secret|credential|token(?!s|i[sz])|[cx]srf|(?:api|access|private|subscription)[-_]?key|sess(?:ion)?[-_]?(?:id|key)|card[-_]?n(?:um|o)|(?:^|[^a-z])(?:auth|pwd|pass|otp|jwt|sid|cv[vc]2?|sig|signature)(?:$|[^a-z])/i;

/** Each matches the start of a field up to its value, with the field's name inside, and then the value. */
const FIELDS = [
  /("([^"\\\n]{1,80})"\s{0,9}:\s{0,9}")((?:[^"\\]|\\.)*)/g,
  /("([^"\\\n]{1,80})"\s{0,9}:\s{0,9})(\d+)/g,
  /((?:^|(?<=[?&#;\s]))([\w.%[\]-]{1,80})=)([^&\s"'<>?#]+)/g,
  /(; name="([^"\r\n]{1,80})"\r\n\r\n)([^\r]*)/g,
  /(<(?:input|meta) [^<>]{0,200}?name="([^"<>]{1,80})"[^<>]{0,200}? (?:value|content)=")([^"]*)/g,
  /(<([\w:-]{1,80})>)([^<]+)/g,
];

/** Hides the values of fields that are named like credentials, in a URL or in a JSON, form, multipart or markup body. */
export const maskFields = (text: string): string =>
  FIELDS.reduce(
    (masked, field) =>
      masked.replace(field, (whole, start: string, name: string) => (SECRET_NAME.test(name) ? start + HIDDEN : whole)),
    text,
  );

export const headerLines = (headers: Record<string, string>): string[] =>
  Object.entries(headers).map(([name, value]) => `${name}: ${SECRET_NAME.test(name) ? HIDDEN : maskFields(value)}`);
