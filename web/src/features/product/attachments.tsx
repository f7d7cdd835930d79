import { IconDownload, IconFileText, IconPhoto } from "@tabler/icons-react";
import type { Attachment } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./attachments.module.css";

export function Attachments({ files }: { files: Attachment[] }) {
  const formats = useFormats();
  return (
    <ul className={styles.files}>
      {files.map(({ url, name, format, size }) => {
        const Icon = format === "pdf" ? IconFileText : IconPhoto;
        return (
          <li key={url}>
            <a href={url} download={name}>
              <Icon size={28} stroke={1.4} aria-hidden />
              <span>
                <strong>{name}</strong>
                <small>
                  {format.toUpperCase()} · {formats.fileSize(size)}
                </small>
              </span>
              <IconDownload size={20} aria-hidden />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
