const CODE = /^[A-HJ-NP-Z2-9]{10}$/;

/** The code of a release note, from what was typed or from the link in its QR code. Null for anything else. */
export function parseReleaseCode(text: string): string | null {
  const typed = /#code=([^&]*)/.exec(text)?.[1] ?? text;
  const code = typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase();
  return CODE.test(code) ? code : null;
}
