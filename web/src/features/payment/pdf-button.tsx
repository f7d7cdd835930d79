import { IconDownload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { saveFile } from "@/lib/save-file";
import { Button } from "@/ui/button";
import { PaymentFailure } from "./public/payment-failure";

interface Props {
  /** The button's text, and the file's name. */
  name: string;
  /** Tells its file, and the button for a screen reader, from others of that name. */
  about?: string;
  main?: boolean;
  load(): Promise<Blob>;
}

export function PdfButton({ name, about, main = false, load }: Props) {
  const fileName = about ? `${name} ${about}.pdf` : `${name}.pdf`;
  const download = useMutation({ mutationFn: async () => saveFile(fileName, await load()) });
  return (
    <>
      <Button
        variant={main ? "electric" : "light"}
        size={main ? "normal" : "small"}
        busy={download.isPending}
        onClick={() => download.mutate()}
      >
        <IconDownload size={18} stroke={1.6} aria-hidden />
        {name} (PDF)
        {about && <span className="visually-hidden"> {about}</span>}
      </Button>
      <PaymentFailure failure={download.error} />
    </>
  );
}
