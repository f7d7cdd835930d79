import { IconDownload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type FileCall, fetchFile } from "@/lib/api/fetch-file";
import { saveFile } from "@/lib/save-file";
import { Button } from "../button";
import { Failure } from "./failure";

interface Props {
  /** A call made with `parseAs: "blob"`. */
  request(): FileCall;
  /** If the server gives none. */
  fileName: string;
  children: ReactNode;
}

export function DownloadButton({ request, fileName, children }: Props) {
  const download = useMutation({
    mutationFn: () => fetchFile(request()),
    onSuccess: ({ name = fileName, content }) => saveFile(name, content),
    gcTime: 0,
  });
  return (
    <>
      <Button variant="light" size="small" busy={download.isPending} onClick={() => download.mutate()}>
        <IconDownload size={16} aria-hidden />
        {children}
      </Button>
      <Failure error={download.error} />
    </>
  );
}
