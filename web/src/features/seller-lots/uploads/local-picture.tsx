import { type ReactNode, useEffect, useState } from "react";
import { Picture } from "@/ui/picture";

interface Props {
  file: File;
  /** Stands in for a picture that the browser cannot show, as only Safari can a HEIC file. */
  fallback?: ReactNode;
}

/** A picture that has not been sent yet. */
export function LocalPicture({ file, fallback = <Picture src={null} alt="" /> }: Props) {
  const [url, setUrl] = useState<string>();
  const [unreadable, setUnreadable] = useState<File>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  if (unreadable === file) return fallback;
  return (
    <Picture
      src={url}
      alt=""
      loading="lazy"
      decoding="async"
      draggable={false}
      onError={() => setUnreadable(file)}
    />
  );
}
