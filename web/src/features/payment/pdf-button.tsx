import { IconDownload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { saveFile } from "@/lib/save-file";
import { Button } from "@/ui/button";
import { PaymentFailure } from "./public/payment-failure";

interface Props {
  /** The button's text, and the file's name. */
  name: string;
  main?: boolean;
  load(): Promise<Blob>;
}

export function PdfButton({ name, main = false, load }: Props) {
  const download = useMutation({ mutationFn: async () => saveFile(`${name}.pdf`, await load()) });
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
      </Button>
      <PaymentFailure failure={download.error} />
    </>
  );
}
