import type { BankDetails } from "@/lib/api/models";

export function SellerContact({ seller: { email, phone } }: { seller: BankDetails }) {
  return (
    <>
      {email && <a href={`mailto:${email}`}>{email}</a>}
      {email && phone && " · "}
      {phone && <a href={`tel:${phone.replace(/[^\d+]/g, "")}`}>{phone}</a>}
    </>
  );
}
