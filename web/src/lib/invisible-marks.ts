/** Drops the direction marks, zero-width spaces and soft hyphens that come along with a pasted number or address. */
export const withoutInvisibleMarks = (text: string): string => text.replace(/[\p{Cf}\u2065]/gu, "");
