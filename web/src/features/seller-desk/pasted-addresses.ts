import { cleanEmail } from "@/lib/email";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { checkEmail } from "@/ui/form/form-checks";

/** Reads a spreadsheet's column or a mail's recipients, where names may go with the addresses. */
export function readAddresses(text: string): { emails: string[]; invalid: string[] } {
  const entries = withoutInvisibleMarks(text)
    .replace(/"[^"@\n]*"/g, " ")
    .split(/[\n,;]/)
    .flatMap((entry) => {
      const words = entry.split(/[\s<>"]+/).filter(Boolean);
      const addresses = words.filter((word) => word.includes("@"));
      return addresses.length > 0
        ? addresses.map((address) => cleanEmail(address).toLowerCase())
        : words.join(" ") || [];
    });
  const distinct = [...new Set(entries)];
  return {
    emails: distinct.filter((entry) => !checkEmail(entry)),
    invalid: distinct.filter((entry) => checkEmail(entry)),
  };
}
