import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { PageHead } from "@/ui/page-head";
import { createSeller, inviteStaff } from "../api/sellers";
import type { SellerForm, SellerRequest } from "../models";
import { SellerEditor } from "./seller-editor";

interface Props {
  /** Fills the form in, and has its author invited. */
  request?: SellerRequest;
  onCancel(): void;
}

export function NewSeller({ request, onCancel }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [invites, setInvites] = useState(true);
  const asked = request?.form;

  async function save(form: SellerForm) {
    const { seller } = await createSeller({ ...form, requestId: request?.id });
    let uninvited: string | undefined;
    if (asked && invites) {
      // The seller exists by now, so its own page tells this failure and offers another try.
      await inviteStaff(seller.id, { email: asked.email, language: asked.language }).catch(() => {
        uninvited = asked.email;
      });
    }
    await navigate(adminPaths.seller(seller.id), { state: uninvited });
    return seller;
  }

  const [initial] = useState({
    name: asked?.organisation,
    kind: asked?.sellerKind,
    business: asked?.business ?? { email: asked?.email, phone: asked?.phone },
    revision: 0,
  });
  return (
    <>
      <PageHead title={t("adminSellers::create")} />
      <Card>
        <SellerEditor initial={initial} confirm={t("adminRequests::accept")} save={save} onCancel={onCancel}>
          {asked && (
            <Checkbox
              label={t("adminRequests::invite", { email: asked.email })}
              checked={invites}
              onChange={({ target }) => setInvites(target.checked)}
            />
          )}
        </SellerEditor>
      </Card>
    </>
  );
}
