import { useEffect, useState } from "react";
import { Picture } from "@/ui/picture";

export function LocalPicture({ file }: { file: File }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return <Picture src={url} alt="" loading="lazy" decoding="async" draggable={false} />;
}
